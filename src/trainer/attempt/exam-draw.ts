import { groupedBy } from '../../base/groups.ts';
import type { Random } from '../../base/random.ts';
import { sumOf } from '../../base/sums.ts';
import { counted } from '../../base/text.ts';
import type { Curriculum, Domain, QuestionSummary, Topic } from '../bank/bank.ts';
import { RequestError } from '../errors.ts';
import { type AttemptSummary, isHardExam } from '../history/summary.ts';
import { EXAM } from './plan.ts';

const LEAST_IN_A_DOMAIN = 2;
/** So many exams in a row cover every competency. */
const ROUND = 3;
/** Draws of topics, before the bank is taken to have no set of tasks that fits the time. */
const MOST_DRAWS = 100;

export interface ExamRequest {
  curriculum: Curriculum;
  /** Questions, the most wanted first. */
  preferred: readonly QuestionSummary[];
  /** Newest first. */
  past: readonly AttemptSummary[];
  seed: number;
  random: Random;
}

export function budgetOf(questions: readonly QuestionSummary[]): number {
  return sumOf(questions, ({ minutes }) => minutes);
}

function tooSmall(reason: string): RequestError {
  return new RequestError(`the bank is too small for a full exam: ${reason}; try a drill`);
}

/** Each domain's share of the tasks. `offset`, from 0 to 1, rounds them so that the shares are exact on average. */
function quotasOf(domains: readonly Domain[], offset: number): number[] {
  const isSmall = ({ weight }: Domain): boolean => (weight * EXAM.tasks) / 100 < LEAST_IN_A_DOMAIN;
  const large = domains.filter((domain) => !isSmall(domain));
  const tasks = EXAM.tasks - LEAST_IN_A_DOMAIN * (domains.length - large.length);
  const weightOf = (some: readonly Domain[]): number => sumOf(some, ({ weight }) => weight);
  const reach = (count: number): number =>
    Math.floor((tasks * weightOf(large.slice(0, count))) / weightOf(large) + offset);
  return domains.map((domain) => {
    const index = large.indexOf(domain);
    return index < 0 ? LEAST_IN_A_DOMAIN : reach(index + 1) - reach(index);
  });
}

/** A third of a domain's competencies: those that exams had longest ago or, before any exam, the seed's third. */
function competenciesDue(domain: Domain, { curriculum, past, seed }: ExamRequest): string[] {
  const ids = curriculum.competencies.filter((each) => each.domain === domain.id).map(({ id }) => id);
  const exams = past.filter((attempt) => attempt.mode === 'exam');
  if (exams.length === 0) return ids.filter((_, index) => index % ROUND === seed % ROUND);
  const examsAgo = (id: string): number => {
    const index = exams.findIndex(({ tasks }) => tasks.some(({ competency }) => competency === id));
    return index < 0 ? exams.length : index;
  };
  return ids.toSorted((a, b) => examsAgo(b) - examsAgo(a)).slice(0, Math.ceil(ids.length / ROUND));
}

/** A random order in which a topic's chance to come next follows its weight. */
function byWeight(topics: readonly Topic[], random: Random): Topic[] {
  const keyed = topics.map((topic) => ({ topic, key: random.fraction() ** (1 / topic.weight) }));
  return keyed.sort((a, b) => b.key - a.key).map(({ topic }) => topic);
}

/** One topic of each competency that is due, and others up to the quota. */
function drawTopics(domain: Domain, quota: number, due: string[], request: ExamRequest, pool: Pool): Topic[] {
  const asked = request.curriculum.topics.filter((topic) => topic.domain === domain.id && pool.has(topic.id));
  if (asked.length < quota) throw tooSmall(`${domain.title} has ${counted(asked.length, 'topic')}, and needs ${quota}`);
  const order = (): Topic[] => byWeight(asked, request.random);
  const required = due.flatMap((id) => order().find(({ competency }) => competency === id) ?? []);
  return [...new Set([...required, ...order()])].slice(0, quota);
}

/** The tasks of each topic, the most wanted first. */
type Pool = ReadonlyMap<string, readonly QuestionSummary[]>;

function poolOf(tasks: readonly QuestionSummary[]): Pool {
  return groupedBy(tasks, ({ topic }) => topic);
}

function firstTasksOf(topics: readonly Topic[], pool: Pool): QuestionSummary[] {
  return topics.flatMap(({ id }) => pool.get(id)?.[0] ?? []);
}

function distanceFromBudget(tasks: readonly QuestionSummary[]): number {
  const minutes = budgetOf(tasks);
  return Math.max(0, EXAM.leastBudget - minutes, minutes - EXAM.minutes);
}

/** Swaps tasks for others of their topic, for as long as that brings the time nearer to the budget. */
function fitBudget(drawn: QuestionSummary[], pool: Pool): QuestionSummary[] {
  const swaps = drawn.flatMap(({ topic }, index) => pool.get(topic)?.map((spare) => drawn.with(index, spare)) ?? []);
  const better = swaps.find((swapped) => distanceFromBudget(swapped) < distanceFromBudget(drawn));
  return better ? fitBudget(better, pool) : drawn;
}

/** Topics are drawn by their weight, whatever their number of tasks, and none twice. */
export function drawExam(request: ExamRequest): QuestionSummary[] {
  const { curriculum, preferred, past, random } = request;
  const lastExam = past.find(({ mode }) => mode === 'exam')?.tasks.map(({ id }) => id) ?? [];
  const rankOf = ({ id, examSize }: QuestionSummary): number => 2 * Number(lastExam.includes(id)) + Number(!examSize);
  const tasks = preferred.filter(({ kind, hard }) => kind === 'task' && !hard);
  const pool = poolOf(tasks.toSorted((a, b) => rankOf(a) - rankOf(b)));
  const quotas = quotasOf(curriculum.domains, random.fraction());
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const topics = curriculum.domains.flatMap((domain, index) =>
      drawTopics(domain, quotas[index] ?? 0, competenciesDue(domain, request), request, pool),
    );
    const drawn = fitBudget(firstTasksOf(topics, pool), pool);
    if (distanceFromBudget(drawn) === 0) return random.shuffled(drawn);
  }
  throw tooSmall(`no ${EXAM.tasks} of its tasks take from ${EXAM.leastBudget} to ${EXAM.minutes} minutes`);
}

/** The hard tasks are dealt into two halves, which take turns, so that two sittings in a row share none. */
export function drawHardExam(request: ExamRequest, questions: readonly QuestionSummary[]): QuestionSummary[] {
  const { curriculum, preferred, past, seed, random } = request;
  const hard = questions.filter((question) => question.hard);
  const lastIndex = hard.findIndex(({ id }) => id === past.find(isHardExam)?.tasks[0]?.id);
  const turn = lastIndex < 0 ? seed % 2 : 1 - (lastIndex % 2);
  const pool = poolOf(preferred.filter((question) => question.hard && hard.indexOf(question) % 2 === turn));
  // Always rounded down alike, so that each domain needs the same number in both halves.
  const quotas = quotasOf(curriculum.domains, 0);
  const topics = curriculum.domains.flatMap((domain, index) =>
    drawTopics(domain, quotas[index] ?? 0, [], request, pool),
  );
  return random.shuffled(firstTasksOf(topics, pool));
}
