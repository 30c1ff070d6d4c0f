// kubectl's dialect of JSONPath: text with {actions} in it.
import { goCodePoint, goUnquote } from '../go-format.ts';
import { LIMITS } from '../limits.ts';

export class JsonPathError extends Error {}

export interface Slice {
  type: 'slice';
  start: number | undefined;
  end: number | undefined;
  step: number | undefined;
  /** One index, with no colon. */
  single: boolean;
}

export type Step =
  | { type: 'constant'; value: string | number | boolean }
  | { type: 'word'; name: string }
  | { type: 'field'; name: string }
  | { type: 'wildcard' }
  | { type: 'descend' }
  | Slice
  | { type: 'union'; choices: Step[][] }
  | { type: 'filter'; left: Step[]; operator: string | undefined; right: Step[] };

/** Each action, and each text between actions, is a list of steps. */
export type JsonPath = Step[][];

interface Cursor {
  text: string;
  at: number;
  depth: number;
}

const FIELD_NAME = /(?:\\.?|[^\s.,[\]$@{}\\])*/sy;

function take(cursor: Cursor, pattern: RegExp): string | undefined {
  pattern.lastIndex = cursor.at;
  const match = pattern.exec(cursor.text)?.[0];
  cursor.at += match?.length ?? 0;
  return match;
}

function fail(message: string): never {
  throw new JsonPathError(message);
}

function parseInner(text: string, outer: Cursor): Step[] {
  if (outer.depth > LIMITS.nestingDepth) fail('expression is nested too deeply');
  return parseAction({ text: `${text}}`, at: 0, depth: outer.depth + 1 });
}

function parseField(cursor: Cursor): Step {
  const name = take(cursor, FIELD_NAME) ?? '';
  return name === '*' ? { type: 'wildcard' } : { type: 'field', name: name.replaceAll('\\', '') };
}

function parseFilter(cursor: Cursor): Step {
  // Only the first quoted text may hold a parenthesis.
  const body = take(cursor, /[^)"'\n]*(?:(["']).*?(?<!\\)\1[^)\n]*)?\)/y) ?? fail('unterminated filter');
  if (!take(cursor, /]/y)) fail('unclosed array expect ]');
  const condition = body.slice(0, -1);
  const [, left = condition, operator, right = ''] = /^([^!<>=]+)([!<>=]+)(.+)$/.exec(condition) ?? [];
  return { type: 'filter', left: parseInner(left, cursor), operator, right: parseInner(right, cursor) };
}

function parseBound(text: string | undefined): number | undefined {
  if (text === '-') fail('array index - is not a number');
  return text ? Number(text) : undefined;
}

function parseBrackets(cursor: Cursor): Step[] {
  const inside = (take(cursor, /[^\]\n]*]/y) ?? fail('unterminated array')).slice(0, -1);
  if (inside.includes(',')) {
    return [{ type: 'union', choices: inside.split(',').map((choice) => parseInner(`[${choice.trim()}]`, cursor)) }];
  }
  const key = /^'([^']*)'$/.exec(inside)?.[1];
  if (key !== undefined) return parseInner(`.${key}`, cursor);
  const [, start, end, step] =
    /^(-?\d*)(?::(-?\d*))?(?::(-?\d*))?$/.exec(inside === '*' ? ':' : inside) ?? fail(`invalid array index ${inside}`);
  // Empty brackets mean the first item, and not all of them as in jq.
  const single = end === undefined;
  return [{ type: 'slice', start: parseBound(start), end: parseBound(end), step: parseBound(step), single }];
}

function parseConstant(cursor: Cursor): Step {
  const next = String.fromCodePoint(cursor.text.codePointAt(cursor.at) ?? 0);
  if (next === '"' || next === "'") {
    const literal = take(cursor, /(["']).*?(?<!\\)\1/y) ?? fail('unterminated quoted string');
    return { type: 'constant', value: goUnquote(literal) ?? fail(`unquote string ${literal} error invalid syntax`) };
  }
  const digits = take(cursor, /[-+\d][\d.]*/y);
  if (digits) {
    return Number.isNaN(Number(digits))
      ? fail(`cannot parse number ${digits}`)
      : { type: 'constant', value: Number(digits) };
  }
  const name =
    take(cursor, /[\p{L}_][^\s.,[\]$@{}]*/uy) ?? fail(`unrecognized character in action: ${goCodePoint(next)}`);
  return name === 'true' || name === 'false' ? { type: 'constant', value: name === 'true' } : { type: 'word', name };
}

function parseAction(cursor: Cursor): Step[] {
  const steps: Step[] = [];
  while (!take(cursor, /}/y)) {
    if (take(cursor, /[\r\n]|$/y) !== undefined) fail('unclosed action');
    if (take(cursor, /[ @$]/y)) continue;
    if (take(cursor, /\[\?\(/y)) steps.push(parseFilter(cursor));
    else if (take(cursor, /\[/y)) steps.push(...parseBrackets(cursor));
    else if (take(cursor, /\.\./y)) {
      if (steps.at(-1)?.type === 'descend') fail('invalid multiple recursive descent');
      steps.push({ type: 'descend' });
      if (take(cursor, /(?=[\p{L}\d_])/uy) !== undefined) steps.push(parseField(cursor));
    } else if (take(cursor, /\./y)) steps.push(parseField(cursor));
    else steps.push(parseConstant(cursor));
  }
  return steps;
}

export function parseJsonPath(text: string): JsonPath {
  const cursor = { text, at: 0, depth: 0 };
  const path: JsonPath = [];
  while (cursor.at < text.length) {
    const literal = take(cursor, /[^{]+/y);
    if (literal) path.push([{ type: 'constant', value: literal }]);
    if (take(cursor, /{/y)) path.push(parseAction(cursor));
  }
  return path;
}

/** Completes the short forms that --sort-by, custom-columns and wait accept: `a.b`, `.a.b` and `{a.b}`. */
export function relaxJsonPath(text: string): string {
  if (text === '') return text;
  const [, braced, bare] =
    /^\{\.?([^{}]+)\}$|^\.?([^{}]+)$/.exec(text) ??
    fail("unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'");
  return `{.${braced ?? bare}}`;
}
