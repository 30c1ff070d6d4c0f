import { DEFAULT_COUNT, type Plan } from '../../attempt/plan.ts';
import type { Bank, QuestionSummary } from '../../bank/bank.ts';
import { PASS_PERCENT } from '../../history/summary.ts';
import { percentOf } from '../../review/scores.ts';
import { daysAgo } from './days.ts';
import type { Standing } from './mastery.ts';
import { isUnaided, paceOf, type Result, shareOf } from './results.ts';

/** A topic to practise, and why. */
export interface Advice {
  topic: string;
  title: string;
  reason: string;
}

export const WEAK_BELOW = 0.8;
const RESULTS_JUDGED = 5;
/** So many of the latest day's results are too fresh to show anything when they are repeated. */
const JUST_DONE = 17;

/** What has cost the most in the latest results. */
function weaknessOf({ results }: Standing): string {
  const tasks = results.slice(-RESULTS_JUDGED).map(({ task }) => task);
  const faults = [
    { text: 'lost points', cost: 4, count: tasks.filter((task) => shareOf(task) < 1).length },
    { text: 'took help', cost: 2, count: tasks.filter((task) => !isUnaided(task)).length },
    { text: 'ran late', cost: 1, count: tasks.filter((task) => paceOf([task]) > 1).length },
  ];
  const worst = faults.reduce((most, fault) => (fault.count * fault.cost > most.count * most.cost ? fault : most));
  return `${worst.text} ${tasks.length === 1 ? 'in the only try' : `in ${worst.count} of the last ${tasks.length}`}`;
}

function lastTimeOf({ results }: Standing, today: number): string {
  const last = results.at(-1);
  if (!last) return '';
  return `${percentOf(last.task)}%${isUnaided(last.task) ? '' : ' with help'} ${daysAgo(today - last.day)}`;
}

function adviceOn({ topic }: Standing, reason: string): Advice {
  return { topic: topic.id, title: topic.title, reason };
}

/** In the order of the standings, which is the weakest first. */
export function dueTopics(standings: readonly Standing[], today: number): Advice[] {
  return standings
    .filter(({ dueDay }) => dueDay <= today)
    .map((standing) => adviceOn(standing, `scored ${lastTimeOf(standing, today)}`));
}

export function weakestTopics(standings: readonly Standing[]): Advice[] {
  return standings
    .filter(({ mastery }) => mastery < WEAK_BELOW)
    .map((standing) => adviceOn(standing, weaknessOf(standing)));
}

/**
 * What went badly last time, then what is new, then what was seen longest ago; hands-on tasks before the rest, and the
 * hard exam's last. What was just done is left out, unless the topic has nothing else.
 */
function inOrderOfNeed(questions: readonly QuestionSummary[], results: readonly Result[]): QuestionSummary[] {
  const lastDay = results.at(-1)?.day;
  const justDone = results.slice(-JUST_DONE).flatMap(({ task, day }) => (day === lastDay ? task.id : []));
  const others = questions.filter(({ id, hard }) => !hard && !justDone.includes(id));
  const rankOf = ({ id }: QuestionSummary): number => {
    const latest = results.findLastIndex(({ task }) => task.id === id);
    const wentBadly = (results[latest]?.quality ?? 1) * 100 < PASS_PERCENT;
    return wentBadly ? -2 : latest;
  };
  return (others.length > 0 ? others : questions).toSorted(
    (a, b) =>
      Number(a.hard ?? false) - Number(b.hard ?? false) ||
      rankOf(a) - rankOf(b) ||
      Number(b.kind === 'task') - Number(a.kind === 'task'),
  );
}

/** A round of practice that takes from each topic in turn, in new variants. */
export function planFor(
  title: string,
  topics: readonly string[],
  results: readonly Result[],
  bank: Bank,
  count = DEFAULT_COUNT,
): Plan {
  const turns = topics.flatMap((topic) => {
    const own = bank.questions.filter((question) => question.topic === topic);
    return inOrderOfNeed(own, results).map(({ id }, turn) => ({ id, turn }));
  });
  const chosen = turns.sort((a, b) => a.turn - b.turn).slice(0, count);
  return { mode: 'practice', title, questions: chosen.map(({ id }) => ({ id })) };
}
