import { getKey, isObject, type JsonObject } from '../../../base/json.ts';
import { listed } from '../../wording.ts';
import { describeExpression } from '../expression-text.ts';
import type { KeyPath } from './meaning.ts';

const LONGEST_VALUE = 160;
const LONG_PATH = 3;

const OPERATOR_WORDS: Record<string, string> = {
  $not: 'anything but',
  $atLeast: 'at least',
  $atMost: 'at most',
  $every: 'only items that are',
  $exactly: 'exactly',
};

/** What one item of a list is called. */
const ITEM_NOUNS: Record<string, string> = {
  containers: 'container',
  initContainers: 'init container',
  ephemeralContainers: 'ephemeral container',
  env: 'variable',
  volumes: 'volume',
  volumeMounts: 'volume mount',
  ports: 'port',
  tolerations: 'toleration',
  listeners: 'listener',
  conditions: 'condition',
  contexts: 'context',
  repositories: 'repository',
  rules: 'rule',
  subjects: 'subject',
  metrics: 'metric',
  versions: 'version',
  policies: 'policy',
  endpoints: 'endpoint',
};

export function itemNounOf(path: KeyPath): string {
  return getKey(ITEM_NOUNS, path.at(-1) ?? '') ?? `${path.join('.')} entry`;
}

function formatField([key, value]: [string, unknown]): string {
  if (key === '$present') return value ? 'set' : 'not set';
  if (key === '$not' && isObject(value) && value.$atLeast) return `less than ${format(value.$atLeast)}`;
  if (key === '$not' && isObject(value) && value.$matches) return `no ${describeExpression(String(value.$matches))}`;
  if (key === '$matches') return describeExpression(String(value));
  if (key === '$anyOf' && Array.isArray(value)) return listed(value.map(format), 'or');
  const word = getKey(OPERATOR_WORDS, key);
  return word ? `${word} ${format(value)}` : `${key}: ${format(value)}`;
}

function format(value: unknown): string {
  if (value === undefined || value === null) return 'not set';
  if (Array.isArray(value)) return `[${value.map(format).join(', ')}]`;
  if (!isObject(value)) return value === '' || /^\s|\s$|\n/.test(String(value)) ? JSON.stringify(value) : String(value);
  const fields = Object.entries(value).map(formatField);
  return Object.keys(value)[0]?.startsWith('$') ? listed(fields) : `{${fields.join(', ')}}`;
}

export function formatValue(value: unknown): string {
  const text = format(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** Whether a value is short enough to stand in a sentence. A whole file is not. */
export function isQuotable(value: unknown): boolean {
  return format(value).length <= LONGEST_VALUE && !(typeof value === 'string' && value.trim().includes('\n'));
}

/** Of a file that lacks `part`. */
export function describeContents(path: string, text: string, part: string): string {
  return isQuotable(text) ? `${path} holds ${JSON.stringify(text.trim())}` : `${path} lacks ${JSON.stringify(part)}`;
}

/** `a container named web that has image: nginx`. */
export function describeItem(pattern: JsonObject, path: KeyPath): string {
  const { name, ...others } = pattern;
  const noun = itemNounOf(path);
  const isNamed = typeof name === 'string';
  const fields = clausesOf(isNamed ? others : pattern, []);
  const title = `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}${isNamed ? ` named ${name}` : ''}`;
  if (fields.length === 0) return title;
  return fields.length === 1 ? `${title} that has ${fields[0]}` : `${title} (${listed(fields)})`;
}

function operatorClauses(operator: string, operand: unknown, path: KeyPath): string[] {
  const place = path.join('.');
  if (operator === '$present') return [operand ? `${place} set` : `no ${place}`];
  if (operator === '$anyOf' && Array.isArray(operand) && operand.some(isObject)) {
    const choices = operand.map((each) => formatPattern(each, path));
    return [`either ${choices.join(', or ')}`];
  }
  if (operator === '$every' && isObject(operand)) return [`${formatPattern(operand)} in every ${itemNounOf(path)}`];
  if (operator === '$exactly' && isListOfObjects(operand)) return [`just ${formatPattern(operand, path)}`];
  if (operator === '$not' && isListOfObjects(operand)) {
    return operand.map((item) => describeItem(item, path).replace(/^an?/, 'no'));
  }
  if (operator === '$not' && !place) return [`not ${formatPattern(operand)}`];
  return [`${place}: ${formatField([operator, operand])}`];
}

export function isListOfObjects(value: unknown): value is JsonObject[] {
  return Array.isArray(value) && value.length > 0 && value.every(isObject);
}

function clausesOf(pattern: unknown, path: KeyPath): string[] {
  const place = path.join('.');
  if (pattern === null) return [`no ${place}`];
  if (isListOfObjects(pattern)) return pattern.map((item) => describeItem(item, path));
  if (!isObject(pattern)) return [`${place}: ${format(pattern)}`];
  const fields = Object.entries(pattern);
  if (fields.length === 0) return place ? [`${place} set`] : [];
  const sharesLongPath = path.length >= LONG_PATH && fields.length > 1 && !fields.some(([key]) => key.startsWith('$'));
  if (sharesLongPath) return [`${place} (${formatPattern(pattern)})`];
  return fields.flatMap(([key, value]) =>
    key.startsWith('$') ? operatorClauses(key, value, path) : clausesOf(value, [...path, key]),
  );
}

/** `spec.replicas: 3 and a container named web that has image: nginx`. */
export function formatPattern(pattern: unknown, path: KeyPath = []): string {
  return listed(clausesOf(pattern, path));
}
