import { getKey, isObject } from '../../../base/json.ts';
import type { Difference } from './pattern.ts';

const LONGEST_VALUE = 160;

const OPERATOR_WORDS: Record<string, string> = {
  $anyOf: 'one of',
  $not: 'anything but',
  $matches: 'matching',
  $atLeast: 'at least',
  $atMost: 'at most',
  $every: 'every item',
  $exactly: 'exactly',
};

function formatField([key, value]: [string, unknown]): string {
  if (key === '$present') return value ? 'set' : 'not set';
  const word = getKey(OPERATOR_WORDS, key);
  return word ? `${word} ${format(value)}` : `${key}: ${format(value)}`;
}

function format(value: unknown): string {
  if (value === undefined || value === null) return 'not set';
  if (Array.isArray(value)) return `[${value.map(format).join(', ')}]`;
  if (!isObject(value)) return value === '' || /^\s|\s$|\n/.test(String(value)) ? JSON.stringify(value) : String(value);
  const fields = Object.entries(value).map(formatField).join(', ');
  return Object.keys(value)[0]?.startsWith('$') ? fields : `{${fields}}`;
}

export function formatValue(value: unknown): string {
  const text = format(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** `spec.replicas: 3, spec.paused: false`. */
export function formatPattern(pattern: unknown, path: readonly string[] = []): string {
  const fields = isObject(pattern) ? Object.entries(pattern) : [];
  if (fields.length === 0 || fields.some(([key]) => key.startsWith('$')))
    return `${path.join('.')}: ${format(pattern)}`;
  return fields.map(([key, value]) => formatPattern(value, [...path, key])).join(', ');
}

export function formatDifferences(found: readonly Difference[]): string {
  const lines = found.map(
    (each) => `${each.path.join('.')} is ${formatValue(each.found)} (wanted ${formatValue(each.wanted)})`,
  );
  return [...new Set(lines)].join('; ');
}
