// The small notations that generators and `set` take in their flags.
import { goQuote, goValue } from '../../../../base/go-format.ts';
import { parseSelector, type Requirement } from '../../../../base/labels.ts';
import { canonicalQuantity, quantityProblem } from '../../../../base/quantity.ts';
import { messageOf } from '../../../../base/text.ts';
import { RBAC_GROUP } from '../../../../kube/api/access/rules.ts';
import type { LabelSelector, LabelSelectorRequirement, Subject } from '../../../../kube/api/generated/types.ts';
import { type Flag, type FlagOptions, type FlagValues, flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';

/** A port or a count where it is all digits, and otherwise a name or a percentage. */
export function intOrString(text: string): number | string {
  return /^[+-]?\d+$/.test(text) ? Number(text) : text;
}

export function parsePortNumber(text: string): number {
  const port = intOrString(text);
  if (typeof port === 'string') throw new KubectlError(`strconv.Atoi: parsing ${goQuote(text)}: invalid syntax`);
  return port;
}

/** Such as `cpu=500m,memory=1Gi`. */
export function parseResourceList(text: string): Record<string, string> | undefined {
  if (text === '') return undefined;
  const pairs = text.split(',').map((statement) => {
    const [name, amount, extra] = statement.split('=');
    if (amount === undefined || extra !== undefined) {
      throw new KubectlError(`Invalid argument syntax ${statement}, expected <resource>=<value>`);
    }
    const quantity = canonicalQuantity(amount);
    if (quantity === undefined) throw new KubectlError(quantityProblem(amount));
    return [name, quantity];
  });
  return Object.fromEntries(pairs);
}

function requirementsIn(text: string): Requirement[] {
  try {
    return parseSelector(text);
  } catch (error) {
    throw new KubectlError(`couldn't parse the selector string ${goQuote(text)}: ${messageOf(error)}`);
  }
}

/** A selector as `-l` takes it, in the form that objects hold. */
export function parseLabelSelector(text: string): Required<LabelSelector> {
  const requirements = requirementsIn(text);
  for (const { operator } of requirements) {
    if (operator === '!=') throw new KubectlError('"!=" is not a valid label selector operator');
    if (operator === 'Gt' || operator === 'Lt') {
      throw new KubectlError(`"${operator.toLowerCase()}" isn't supported in label selectors`);
    }
  }
  const isEquality = ({ operator }: Requirement): boolean => operator.startsWith('=');
  return {
    matchLabels: Object.fromEntries(requirements.filter(isEquality).map(({ key, values }) => [key, values?.[0] ?? ''])),
    matchExpressions: requirements
      .filter((requirement) => !isEquality(requirement))
      .map(({ key, operator, values = [] }) => ({ key, operator, values: values.toSorted() })),
  };
}

export const SUBJECT_FLAGS = {
  user: flag.stringArray('A user to bind. May be repeated.'),
  group: flag.stringArray('A group to bind. May be repeated.'),
  serviceaccount: flag.stringArray('A service account to bind, as NAMESPACE:NAME. May be repeated.'),
};

function serviceAccountSubject(text: string): Subject {
  const [namespace, name, extra] = text.split(':');
  if (!namespace || !name || extra !== undefined) throw new KubectlError('serviceaccount must be <namespace>:<name>');
  return { kind: 'ServiceAccount', name, namespace };
}

export function subjectsOf({ user, group, serviceaccount }: FlagValues<typeof SUBJECT_FLAGS>): Subject[] {
  return [
    ...user.map((name) => ({ kind: 'User', apiGroup: RBAC_GROUP, name })),
    ...group.map((name) => ({ kind: 'Group', apiGroup: RBAC_GROUP, name })),
    ...serviceaccount.map(serviceAccountSubject),
  ];
}

/** As Go prints them with `%v`, or with their fields named as `%+v` does. */
export function expressionsText(expressions: readonly LabelSelectorRequirement[], named = false): string {
  const texts = expressions.map(({ key, operator, values = [] }) =>
    named ? `{Key:${key} Operator:${operator} Values:${goValue(values)}}` : `{${key} ${operator} ${goValue(values)}}`,
  );
  return goValue(texts);
}

export function int32Flag(description: string, options?: FlagOptions<number>): Flag<number> {
  const declared = flag.int(description, options);
  const parse = (text: string): number => {
    const value = declared.parse(text);
    if (value !== (value | 0)) throw new Error(`strconv.ParseInt: parsing ${goQuote(text)}: value out of range`);
    return value;
  };
  return { ...declared, parse };
}
