import { getKey } from './json.ts';
import { compareText } from './text.ts';

export type { Requirement } from './selector-parser.ts';
export { parseSelector } from './selector-parser.ts';

import type { Requirement } from './selector-parser.ts';

export type Labels = Readonly<Record<string, string>>;

export interface LabelSelectorShape {
  matchLabels?: Labels;
  matchExpressions?: readonly Requirement[];
}

export function requirementsOf(selector: LabelSelectorShape): Requirement[] {
  const equalities = Object.entries(selector.matchLabels ?? {}).map(([key, value]) => ({
    key,
    operator: '=',
    values: [value],
  }));
  return [...equalities, ...(selector.matchExpressions ?? [])];
}

function integerOf(text: string | undefined): number {
  return /^[-+]?\d+$/.test(text ?? '') ? Number(text) : Number.NaN;
}

export function matchesRequirement({ key, operator, values = [] }: Requirement, labels: Labels | undefined): boolean {
  const value = getKey(labels, key);
  switch (operator) {
    case '=':
    case '==':
    case 'In':
      return value !== undefined && values.includes(value);
    case '!=':
    case 'NotIn':
      return value === undefined || !values.includes(value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    case 'Gt':
      return integerOf(value) > integerOf(values[0]);
    case 'Lt':
      return integerOf(value) < integerOf(values[0]);
    default:
      return false;
  }
}

export function matchesRequirements(requirements: readonly Requirement[], labels: Labels | undefined): boolean {
  return requirements.every((requirement) => matchesRequirement(requirement, labels));
}

/** Whether `labels` has every pair of `wanted`, as a Service's selector and a nodeSelector ask. */
export function hasLabels(wanted: Labels | undefined, labels: Labels | undefined): boolean {
  return Object.keys(wanted ?? {}).every((key) => getKey(labels, key) === wanted?.[key]);
}

/** An empty selector matches everything, and a missing one nothing. */
export function matchesSelector(selector: LabelSelectorShape | undefined, labels: Labels | undefined): boolean {
  if (!selector) return false;
  return hasLabels(selector.matchLabels, labels) && matchesRequirements(selector.matchExpressions ?? [], labels);
}

export function formatRequirement({ key, operator, values = [] }: Requirement): string {
  switch (operator) {
    case 'Exists':
      return key;
    case 'DoesNotExist':
      return `!${key}`;
    case 'In':
    case 'NotIn':
      return `${key} ${operator.toLowerCase()} (${values.toSorted(compareText).join(',')})`;
    case 'Gt':
      return `${key}>${values[0]}`;
    case 'Lt':
      return `${key}<${values[0]}`;
    default:
      return `${key}${operator}${values[0]}`;
  }
}

/** As `-l` takes it, such as `app=web,tier in (a,b)`; empty for an empty or missing selector. */
export function formatSelector(selector: LabelSelectorShape | undefined): string {
  const requirements = requirementsOf(selector ?? {}).sort((a, b) => compareText(a.key, b.key));
  return requirements.map(formatRequirement).join(',');
}

/** Such as `app=web,tier=db`; empty where there are none. */
export function formatLabels(labels: Labels | undefined): string {
  return formatSelector({ matchLabels: labels });
}
