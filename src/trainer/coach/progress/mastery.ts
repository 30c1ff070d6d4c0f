import { groupedBy } from '../../../base/groups.ts';
import type { Bank, Topic } from '../../bank/bank.ts';
import type { Result } from './results.ts';
import { createSpacing, dueDayOf } from './spacing.ts';

/** How the learner stands in a topic that they have tried. */
export interface Standing {
  topic: Topic;
  /** From 0 to 1. */
  mastery: number;
  dueDay: number;
  /** Oldest first, and never empty. */
  results: Result[];
}

/** Each result counts this much of the one after it. */
const FADING = 0.6;
/** Choosing an answer shows less than doing the work. */
const KIND_WEIGHTS = { task: 1, concept: 0.5 };

function masteryOf(results: readonly Result[]): number {
  let earned = 0;
  let possible = 0;
  for (const { task, quality } of results) {
    const weight = KIND_WEIGHTS[task.kind];
    earned = earned * FADING ** weight + weight * quality;
    possible = possible * FADING ** weight + weight;
  }
  return earned / possible;
}

/** The topics that have questions, in the curriculum's order. */
export function topicsOnOffer({ curriculum, questions }: Bank): Topic[] {
  const asked = new Set(questions.map(({ topic }) => topic));
  return curriculum.topics.filter(({ id }) => asked.has(id));
}

/** One for each topic that was tried, the weakest first. */
export function standingsOf(all: readonly Result[], bank: Bank): Standing[] {
  const byTopic = groupedBy(all, ({ task }) => task.topic);
  const spacing = createSpacing();
  const standings = topicsOnOffer(bank).flatMap((topic) => {
    const results = byTopic.get(topic.id);
    return results ? [{ topic, mastery: masteryOf(results), dueDay: dueDayOf(results, spacing), results }] : [];
  });
  return standings.sort((a, b) => a.mastery - b.mastery);
}
