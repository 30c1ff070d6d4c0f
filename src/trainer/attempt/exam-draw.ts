import type { Random } from '../../base/random.ts';
import { sumOf } from '../../base/sums.ts';
import { counted } from '../../base/text.ts';
import type { Domain, QuestionSummary } from '../bank/bank.ts';
import { RequestError } from '../errors.ts';
import { EXAM } from './plan.ts';

export function budgetOf(questions: readonly QuestionSummary[]): number {
  return sumOf(questions, ({ minutes }) => minutes);
}

function tooSmall(reason: string): RequestError {
  return new RequestError(`the bank is too small for a full exam: ${reason}; try a drill`);
}

/** Each domain gets its share of the tasks, rounded up or down by lot so that the shares are exact on average. */
function quotasOf(domains: readonly Domain[], random: Random): number[] {
  const offset = random.below(100);
  const reach = (count: number): number => {
    const weight = sumOf(domains.slice(0, count), (domain) => domain.weight);
    return Math.floor((weight * EXAM.tasks + offset) / 100);
  };
  return domains.map((_, index) => reach(index + 1) - reach(index));
}

/** A second task on a topic comes only after every topic has had one. */
function topicsFirst(questions: readonly QuestionSummary[]): QuestionSummary[] {
  const isFirst = (question: QuestionSummary): boolean =>
    questions.find(({ topic }) => topic === question.topic) === question;
  return [...questions.filter(isFirst), ...questions.filter((question) => !isFirst(question))];
}

function distanceFromBudget(minutes: number): number {
  return Math.max(0, EXAM.leastBudget - minutes, minutes - EXAM.minutes);
}

/** Swaps in the most wanted spare task that brings the time nearer to the budget, until it is within. */
function fitBudget(drawn: QuestionSummary[], preferred: readonly QuestionSummary[]): QuestionSummary[] {
  const total = budgetOf(drawn);
  if (distanceFromBudget(total) === 0) return drawn;
  for (const spare of preferred.filter((question) => !drawn.includes(question))) {
    const distanceAfter = ({ minutes }: QuestionSummary): number => distanceFromBudget(total - minutes + spare.minutes);
    const [out] = drawn
      .filter(({ domain }) => domain === spare.domain)
      .sort((a, b) => distanceAfter(a) - distanceAfter(b));
    if (!out || distanceAfter(out) >= distanceFromBudget(total)) continue;
    return fitBudget(drawn.with(drawn.indexOf(out), spare), preferred);
  }
  throw tooSmall(`no ${EXAM.tasks} of its tasks take from ${EXAM.leastBudget} to ${EXAM.minutes} minutes`);
}

/** @param preferred Questions, the most wanted first. */
export function drawExam(
  domains: readonly Domain[],
  preferred: readonly QuestionSummary[],
  random: Random,
): QuestionSummary[] {
  const tasks = preferred.filter(({ kind }) => kind === 'task');
  const quotas = quotasOf(domains, random);
  const drawn = domains.flatMap(({ id, title, weight }, index) => {
    const pool = tasks.filter(({ domain }) => domain === id);
    const needed = Math.ceil((weight * EXAM.tasks) / 100);
    if (pool.length < needed) throw tooSmall(`${title} has ${counted(pool.length, 'task')}, and needs ${needed}`);
    // Twice the quota leaves room for variety without reaching for what was seen lately.
    return topicsFirst(pool.slice(0, 2 * needed)).slice(0, quotas[index]);
  });
  return random.shuffled(fitBudget(drawn, tasks));
}
