import { mean, minBy } from 'es-toolkit';
import { sumOf } from '../../../base/sums.ts';
import { counted } from '../../../base/text.ts';
import type { Plan } from '../../attempt/plan.ts';
import type { Bank, Domain } from '../../bank/bank.ts';
import { type AttemptSummary, PASS_PERCENT, type TaskSummary } from '../../history/summary.ts';
import { listed } from '../../wording.ts';
import { dayOfAttempt } from './days.ts';
import { topicsOnOffer } from './mastery.ts';
import { paceOf, shareOf, triedTasks } from './results.ts';

export interface Readiness {
  /** The expected score in the trainer's own exam. Null while there is too little to go by. */
  estimate: { percent: number; margin: number; verdict: string } | null;
  /** What it rests on, or what is missing, in whole sentences. */
  basis: string;
}

const WINDOW_DAYS = 45;
/** One whole exam is enough, even where a fault has left a task or two out. */
const LEAST_TASKS = 15;
/** Standard errors, for a range of 90%. */
const RANGE = 1.645;

interface Sample {
  domain: Domain;
  shares: number[];
}

/** An attempt that was given up says nothing, but a task that was skipped in one that was not counts as failed. */
function wasSeriouslySat(attempt: AttemptSummary): boolean {
  return attempt.mode !== 'practice' && triedTasks(attempt).length * 2 >= attempt.tasks.length;
}

/** The latest timed result of each hands-on question, so that repeating one adds nothing. Hard tasks are no guide. */
function evidenceIn(attempts: readonly AttemptSummary[], today: number): TaskSummary[] {
  const recent = attempts.filter((attempt) => today - dayOfAttempt(attempt) < WINDOW_DAYS && wasSeriouslySat(attempt));
  const tasks = recent
    .toReversed()
    .flatMap((attempt) => attempt.tasks.filter(({ kind, max, hard }) => kind === 'task' && max > 0 && !hard));
  return [...new Map(tasks.map((task) => [task.id, task])).values()];
}

/** One pass and one failure are added, so that a short unbroken run does not look certain. */
function varianceOfMean(shares: readonly number[]): number {
  const padded = [...shares, 0, 1];
  const centre = mean(padded);
  return mean(padded.map((share) => (share - centre) ** 2)) / shares.length;
}

function verdictOn(percent: number, margin: number): string {
  if (percent - margin >= PASS_PERCENT) return 'likely to pass';
  return percent + margin < PASS_PERCENT ? 'not ready yet' : 'too close to call';
}

function estimateFrom(samples: readonly Sample[]): Readiness['estimate'] {
  const total = sumOf(samples, ({ domain }) => domain.weight);
  let share = 0;
  let variance = 0;
  for (const { domain, shares } of samples) {
    share += (domain.weight / total) * mean(shares);
    variance += (domain.weight / total) ** 2 * varianceOfMean(shares);
  }
  const percent = Math.round(100 * share);
  const margin = Math.round(100 * RANGE * Math.sqrt(variance));
  return { percent, margin, verdict: verdictOn(percent, margin) };
}

function whatIsMissing(count: number, thin: readonly Sample[]): string {
  const needed = `It takes ${LEAST_TASKS} different tasks from drills or exams in the last ${WINDOW_DAYS} days, with some in each domain.`;
  const gaps = count > 0 && thin.length > 0 ? `, and none in ${listed(thin.map(({ domain }) => domain.title))}` : '';
  return `${needed} You have ${count}${gaps}.`;
}

export function readinessOf(attempts: readonly AttemptSummary[], bank: Bank, today: number): Readiness {
  const tasks = evidenceIn(attempts, today);
  const samples = bank.curriculum.domains.map((domain) => ({
    domain,
    shares: tasks.filter((task) => task.domain === domain.id).map(shareOf),
  }));
  const thin = samples.filter(({ shares }) => shares.length === 0);
  if (tasks.length < LEAST_TASKS || thin.length > 0)
    return { estimate: null, basis: whatIsMissing(tasks.length, thin) };
  const topics = `${new Set(tasks.map(({ topic }) => topic)).size} of ${counted(topicsOnOffer(bank).length, 'topic')}`;
  const basis = [
    `From your latest timed results in ${tasks.length} different tasks over ${WINDOW_DAYS} days, weighted by domain.`,
    `They cover ${topics}, and took ${Math.round(100 * paceOf(tasks))}% of their time budget.`,
    'It is for this trainer: the real exam has other tasks.',
  ];
  return { estimate: estimateFrom(samples), basis: basis.join(' ') };
}

/** A drill of just the tasks that an estimate still lacks, from the domains with the least to go by. */
export function readinessDrill(attempts: readonly AttemptSummary[], bank: Bank, today: number): Plan {
  const chosen: Pick<TaskSummary, 'id' | 'domain' | 'topic'>[] = evidenceIn(attempts, today);
  const known = chosen.length;
  const countIn = ({ id }: Domain): number => chosen.filter(({ domain }) => domain === id).length;
  const spare = bank.questions.filter(({ examSize, hard }) => examSize && !hard);
  while (chosen.length < LEAST_TASKS || bank.curriculum.domains.some((domain) => countIn(domain) === 0)) {
    const thinnest = minBy(bank.curriculum.domains, (domain) => countIn(domain) / domain.weight);
    const own = spare.filter(({ id, domain }) => domain === thinnest?.id && !chosen.some((task) => task.id === id));
    const next = own.find(({ topic }) => !chosen.some((task) => task.topic === topic)) ?? own[0];
    if (!next) break;
    chosen.push(next);
  }
  return { mode: 'drill', title: 'For a readiness estimate', questions: chosen.slice(known).map(({ id }) => ({ id })) };
}
