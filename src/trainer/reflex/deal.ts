import { partition } from 'es-toolkit';
import { Random } from '../../base/random.ts';
import { isDue, type ReflexMemory } from './memory.ts';
import { type Reflex, reflexAt } from './reflex.ts';
import type { Prompt } from './reflexes.data.ts';

/** More than anyone gets through in a round. */
const DECK_SIZE = 60;
const VARIANTS = 1_000_000;

/** Every other one is due, while there are such. The rest are new ones first, and then those seen longest ago. */
function inOrder(prompts: readonly Prompt[], memory: ReflexMemory): Prompt[] {
  const seenAt = ({ id }: Prompt): number => memory.prompts[id]?.at ?? 0;
  const oldestFirst = prompts.toSorted((a, b) => seenAt(a) - seenAt(b));
  const [due, others] = partition(oldestFirst, ({ id }) => isDue(id, memory));
  return prompts.flatMap((_, index) => [due[index] ?? [], others[index] ?? []].flat());
}

/** A topic with few prompts goes round again, in other variants. */
export function deal(prompts: readonly Prompt[], memory: ReflexMemory, seed: number): Reflex[] {
  const random = new Random(seed).fork('reflexes');
  const order = inOrder(random.shuffled(prompts), memory);
  const passes = Array.from({ length: Math.ceil(DECK_SIZE / order.length) }, () => order);
  return passes
    .flat()
    .slice(0, DECK_SIZE)
    .map((prompt) => reflexAt(prompt, random.below(VARIANTS)));
}
