// What is kept of reflexes. It is apart from the attempts, so mastery and readiness never see it.
import * as z from 'zod/mini';
import type { Setting } from '../history/settings.ts';
import type { ReflexTopic } from './reflexes.data.ts';

const OUTCOMES = ['quick', 'slow', 'missed'] as const;

export type ReflexOutcome = (typeof OUTCOMES)[number];

const schema = z.looseObject({
  /** By the prompt's id: how it went the last time, when that was, and the best time in seconds. */
  prompts: z.record(
    z.string(),
    z.looseObject({ last: z.enum(OUTCOMES), at: z.number(), best: z.optional(z.number()) }),
  ),
  /** By the topic's id: the most prompts that were met in one round. */
  rounds: z.record(z.string(), z.number()),
});

export type ReflexMemory = z.infer<typeof schema>;

export const REFLEX_MEMORY: Setting<ReflexMemory> = { name: 'reflexes', schema, initial: { prompts: {}, rounds: {} } };

/** One that was slow or missed comes back until it is quick. */
export function isDue(id: string, { prompts }: ReflexMemory): boolean {
  return (prompts[id]?.last ?? 'quick') !== 'quick';
}

export interface ReflexStanding {
  topic: string;
  title: string;
  prompts: number;
  quick: number;
  due: number;
  bestRound?: number;
}

export function standingIn({ id, title, prompts }: ReflexTopic, memory: ReflexMemory): ReflexStanding {
  return {
    topic: id,
    title,
    prompts: prompts.length,
    quick: prompts.filter((prompt) => memory.prompts[prompt.id]?.last === 'quick').length,
    due: prompts.filter((prompt) => isDue(prompt.id, memory)).length,
    bestRound: memory.rounds[id],
  };
}
