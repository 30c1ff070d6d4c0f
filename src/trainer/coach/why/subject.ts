import type { ObjectOf, ResourceKey } from '../../../kube/api/objects.ts';
import { BUILT_IN_TYPES } from '../../../kube/api/resource-types.ts';
import type { Hop } from '../../../kube/network/network.ts';
import { RequestError } from '../../errors.ts';
import { likelyTypo, listed } from '../../wording.ts';
import type { WorldView } from '../tool.ts';

/** `why pod/web -n shop` asks of the subject `pod`, with the operand `web`. */
export interface Inquiry {
  world: WorldView;
  /** Which of the subject's names was typed. */
  name: string;
  operands: readonly string[];
  /** From `-n`. */
  namespace: string | undefined;
  flags: Readonly<Record<string, string | undefined>>;
}

/** Something that `why` explains, from the functions that the cluster itself decides by. */
export interface Subject {
  /** The words that select it. */
  names: readonly string[];
  /** What follows `why`, as its list shows it: `pod NAME`. */
  usage: string;
  summary: string;
  /** The long flags that it takes beside `-n`, each with a value. */
  flags?: readonly string[];
  /** Lines of plain text, in which leading spaces, `✓` and `✗` give the structure. Refuses with a RequestError. */
  explain(inquiry: Inquiry): string[];
}

/** All that kubectl calls a built-in resource. */
export function namesOf(resource: ResourceKey): string[] {
  const type = BUILT_IN_TYPES.find(({ key }) => key === resource);
  return type ? [type.singular, type.plural, ...type.shortNames] : [];
}

/** The object that an operand names. Without `-n` it may be in any namespace, and `default` settles a tie. */
export function findObject<Key extends ResourceKey>(
  resource: Key,
  { world, name: kind, operands, namespace }: Inquiry,
  name = operands[0],
): ObjectOf<Key> {
  if (name === undefined) throw new RequestError(`which one? Type \`why ${kind} NAME\``);
  const all = world.view.list(resource);
  const named = all.filter(({ metadata }) => metadata.name === name);
  const wanted = namespace ?? (named.length === 1 ? named[0]?.metadata.namespace : 'default');
  const found = named.find(({ metadata }) => !metadata.namespace || metadata.namespace === wanted);
  if (found) return found;
  const places = named.map(({ metadata }) => `-n ${metadata.namespace}`);
  if (places.length > 0) throw new RequestError(`${kind} "${name}" is not in ${wanted}; try ${listed(places, 'or')}`);
  const names = all.map(({ metadata }) => metadata.name);
  const meant = likelyTypo(name, names) ?? names.find((each) => each.startsWith(name));
  throw new RequestError(`there is no ${kind} "${name}"${meant ? `; did you mean ${meant}?` : ''}`);
}

export function hopLines(trace: readonly Hop[]): string[] {
  return trace.map(({ passed, text }) => `${passed ? '✓' : '✗'} ${text}`);
}

export function indented(lines: readonly string[], levels = 1): string[] {
  return lines.map((line) => line && '  '.repeat(levels) + line);
}
