import { getKey } from '../../../../base/json.ts';
import { qualifiedNameProblems } from '../../../../base/names.ts';
import { compareQuantities, milliOf } from '../../../../base/quantity.ts';
import type { LimitRange, LimitRangeItem } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { canOvercommit, containerResourceNameProblems, resourceNameProblems } from '../../validation/resources.ts';

const BOUNDS = ['max', 'min', 'default', 'defaultRequest', 'maxLimitRequestRatio'] as const;
type Bound = (typeof BOUNDS)[number];

/** Each rule: the lower bound, the upper one, the bound that is blamed, and the words for the two. */
const ORDER_RULES: [Bound, Bound, Bound, string, string][] = [
  ['min', 'max', 'min', 'min', 'max'],
  ['min', 'defaultRequest', 'defaultRequest', 'min', 'default request'],
  ['defaultRequest', 'max', 'defaultRequest', 'default request', 'max'],
  ['defaultRequest', 'default', 'defaultRequest', 'default request', 'default limit'],
  ['min', 'default', 'default', 'min', 'default'],
  ['default', 'max', 'default', 'default', 'max'],
];

function validateOrder(item: LimitRangeItem, name: string, at: FieldPath): void {
  const amountOf = (bound: Bound): string | undefined => getKey(item[bound], name);
  const blame = (bound: Bound, detail: string, shown = amountOf(bound)): void =>
    at.child(bound).item(name).invalid(shown, detail);
  for (const [lower, upper, blamed, lowerWords, upperWords] of ORDER_RULES) {
    const [low, high] = [amountOf(lower), amountOf(upper)];
    if (low && high && compareQuantities(low, high) > 0) {
      // Where it blames a default, Kubernetes shows the minimum.
      blame(
        blamed,
        `${lowerWords} value ${low} is greater than ${upperWords} value ${high}`,
        blamed === 'default' ? (amountOf('min') ?? '0') : amountOf(blamed),
      );
    }
  }
  const [max, min, limit, request, ratio] = BOUNDS.map(amountOf);
  if (ratio && milliOf(ratio) < 1000) blame('maxLimitRequestRatio', `ratio ${ratio} is less than 1`);
  const widest = milliOf(max) / milliOf(min);
  if (ratio && min && max && milliOf(ratio) / 1000 > widest) {
    blame('maxLimitRequestRatio', `ratio ${ratio} is greater than max/min = ${widest.toFixed(6)}`);
  }
  if (!canOvercommit(name) && limit && request && compareQuantities(limit, request) !== 0) {
    blame('defaultRequest', `default value ${limit} must equal to defaultRequest value ${request} in ${name}`);
  }
}

function typeProblems(type: string): string[] {
  const problems = qualifiedNameProblems(type);
  if (problems.length > 0 || type.includes('/') || ['Pod', 'Container', 'PersistentVolumeClaim'].includes(type))
    return problems;
  return ['must be a standard limit type or fully qualified'];
}

function validateItem(item: LimitRangeItem, at: FieldPath): void {
  const isCompute = item.type === 'Pod' || item.type === 'Container';
  const names = new Set<string>();
  for (const bound of BOUNDS) {
    if (item.type === 'Pod' && bound.startsWith('default') && item[bound]) {
      at.child(bound).forbidden("may not be specified when `type` is 'Pod'");
      continue;
    }
    for (const name of Object.keys(item[bound] ?? {})) {
      at.child(bound)
        .item(name)
        .follows(isCompute ? containerResourceNameProblems : resourceNameProblems, name);
      names.add(name);
    }
  }
  if (item.type === 'PersistentVolumeClaim' && !item.min?.storage && !item.max?.storage) {
    at.child('limits').required('either minimum or maximum storage value is required, but neither was provided');
  }
  for (const name of names) validateOrder(item, name, at);
}

export const limitRange: Kind<LimitRange> = {
  resource: 'limitranges',
  createsOnUpdate: true,
  defaults({ spec }): void {
    for (const item of spec.limits?.filter(({ type }) => type === 'Container') ?? []) {
      if (item.max) item.default = { ...item.max, ...item.default };
      if (item.min || item.default) item.defaultRequest = { ...item.min, ...item.default, ...item.defaultRequest };
    }
  },
  validate({ spec }, at): void {
    const types = new Set<string>();
    at.child('spec.limits').each(spec.limits, (item, place) => {
      place.child('type').follows(typeProblems, item.type);
      place.child('type').unique(item.type, types);
      validateItem(item, place);
    });
  },
};
