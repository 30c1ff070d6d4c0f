import type { WordNode } from 'just-bash';
import type { Assignment } from './ast.ts';
import type { Context } from './context.ts';
import { keyOf } from './parameters.ts';
import { Words } from './words.ts';

/** Sets `name` or `name[subscript]` to a text. */
export async function assignText(target: string, text: string, append: boolean, context: Context): Promise<void> {
  const { variables, options } = context.state;
  const words = new Words(context);
  const [, name = target, subscript] = /^(\w+)\[(.*)\]$/s.exec(target) ?? [];
  const key = subscript === undefined ? '0' : await keyOf(name, subscript, words);
  const variable = variables.find(name);
  const old = append ? (variables.elements(name).get(key) ?? '') : '';
  const value = variable?.integer
    ? String(await words.calculator.evaluateText(`${old || 0}+(${text || 0})`))
    : old + text;
  const isArray = subscript !== undefined || typeof variable?.value === 'object';
  variables.set(name, isArray ? new Map(variables.elements(name)).set(key, value) : value);
  if (options.has('allexport')) variables.update(name, { exported: true });
}

export async function assignList(
  name: string,
  items: readonly WordNode[],
  append: boolean,
  context: Context,
): Promise<void> {
  const { variables } = context.state;
  const words = new Words(context);
  const elements = new Map(append ? variables.elements(name) : []);
  let next = Math.max(-1, ...[...elements.keys()].map(Number)) + 1;
  for (const item of items) {
    const keyed = item.parts[0]?.type === 'Glob' ? /^\[(.*?)\]=(.*)$/s.exec(await words.text(item)) : null;
    if (keyed) elements.set(await keyOf(name, keyed[1] ?? '', words), keyed[2] ?? '');
    else for (const value of await words.fields([item])) elements.set(String(next++), value);
  }
  variables.set(name, elements);
}

export async function assign({ name, value, append, array }: Assignment, context: Context): Promise<void> {
  if (array) await assignList(name, array, append, context);
  else await assignText(name, await new Words(context).text(value), append, context);
}
