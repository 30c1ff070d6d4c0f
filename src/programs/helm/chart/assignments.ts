// The language of --set: `a.b=1,list[0].c=x,names={a,b}`.
import { goQuote, goTypeOf } from '../../../base/go-format.ts';
import { isMap } from '../../../base/go-template/values.ts';
import { getKey, setKey } from '../../../base/json.ts';
import { HelmError } from '../error.ts';
import { plain, type Values } from './values.ts';

type Step = string | number;

const LARGEST_INDEX = 65_536;
const DEEPEST_KEY = 30;

const unescaped = (text: string): string => text.replace(/\\(.)/gs, '$1');

export function typedValue(text: string): unknown {
  if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
  return /^(0|-?[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}

function stepsOf(key: string): Step[] {
  const steps = [...key.matchAll(/\[([^\]]*)\]|((?:\\.|[^.[\\])+)/gs)].map(([, index, name = '']) => {
    if (index === undefined) return unescaped(name);
    if (!/^\d+$/.test(index))
      throw new HelmError(`error parsing index: strconv.Atoi: parsing ${goQuote(index)}: invalid syntax`);
    if (Number(index) > LARGEST_INDEX)
      throw new HelmError(`index of ${index} is greater than maximum supported index of ${LARGEST_INDEX}`);
    return Number(index);
  });
  if (steps.length > DEEPEST_KEY)
    throw new HelmError(`value name nested level is greater than maximum supported nested level of ${DEEPEST_KEY}`);
  return steps;
}

/** A key cannot lead through a value that was set to something else before. */
function refuseHolder(holder: unknown, wanted: unknown): void {
  if (holder === undefined || holder === null) return;
  const conversion = `interface {} is ${goTypeOf(plain(holder))}, not ${goTypeOf(wanted)}`;
  throw new HelmError(`unable to parse key: interface conversion: ${conversion}`);
}

function withValue(holder: unknown, [step, ...rest]: readonly Step[], value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === 'string') {
    if (!isMap(holder)) refuseHolder(holder, {});
    const map = isMap(holder) ? holder : {};
    setKey(map, step, withValue(getKey(map, step), rest, value));
    return map;
  }
  if (!Array.isArray(holder)) refuseHolder(holder, []);
  const list: unknown[] = Array.isArray(holder) ? holder : [];
  while (list.length <= step) list.push(null);
  list[step] = withValue(list[step], rest, value);
  return list;
}

export function assign(values: Values, key: string, value: unknown): void {
  const steps = stepsOf(key);
  if (typeof steps[0] === 'string') withValue(values, steps, value);
}

/** Adds each assignment of a line to `values`. `read` turns the text of one value into the value. */
export function assignAll(values: Values, line: string, read: (text: string) => unknown): void {
  const assignment = /((?:\\.|[^=,\\])*)(?:=(?:\{((?:\\.|[^}\\])*)(\}?)|((?:\\.|[^,\\])*)))?(,?)/sy;
  for (let match = assignment.exec(line); match?.[0]; match = assignment.exec(line)) {
    const [, key = '', items, closing, single, comma] = match;
    if (items === undefined && single === undefined) {
      const name = stepsOf(key).findLast((step) => typeof step === 'string') ?? '';
      throw new HelmError(`key ${goQuote(name)} has no value${comma ? ' (cannot end with ,)' : ''}`);
    }
    if (closing === '') throw new HelmError("list must terminate with '}'");
    const list = items?.split(/(?<!\\),/).map((item) => read(unescaped(item)));
    assign(values, key, list ?? read(unescaped(single ?? '')));
  }
}
