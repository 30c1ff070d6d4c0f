import { Random } from '../../base/random.ts';
import { compareText } from '../../base/text.ts';
import type { Bank, QuestionSummary } from '../bank/bank.ts';
import { findQuestion, select } from '../bank/create-bank.ts';
import { questionAt } from '../bank/question.ts';
import { RequestError } from '../errors.ts';
import type { RecordedMode } from '../history/records.ts';
import type { AttemptSummary } from '../history/summary.ts';
import { listed } from '../wording.ts';
import { budgetOf, drawExam, drawHardExam } from './exam-draw.ts';
import { DEFAULT_COUNT, EXAM, type Plan, type QuestionChoice } from './plan.ts';

export type GradedPlan = Extract<Plan, { mode: RecordedMode }>;

const ROUND = 10;
const VARIANTS = 1_000_000;

export interface Draw {
  title: string;
  questions: readonly QuestionChoice[];
  minutes?: number;
}

export interface DrawContext {
  bank: Bank;
  seed: number;
  /** Newest first. */
  past: readonly AttemptSummary[];
}

/** What was never seen, then what was seen longest ago; by lot among equals. */
function leastLatelySeen(questions: readonly QuestionSummary[], { seed, past }: DrawContext): QuestionSummary[] {
  const seenAt = new Map(past.toReversed().flatMap(({ tasks, startedAt }) => tasks.map(({ id }) => [id, startedAt])));
  const shuffled = new Random(seed).fork('order').shuffled(questions);
  return shuffled.sort((a, b) => compareText(seenAt.get(a.id) ?? '', seenAt.get(b.id) ?? ''));
}

/** Hands-on tasks first; concept questions fill what is left. */
function pick(
  pool: readonly QuestionSummary[],
  context: DrawContext,
  count?: number,
  minutes?: number,
): QuestionSummary[] {
  // The hard exam's tasks stay unseen, unless nothing else was asked for.
  const usual = pool.filter(({ hard }) => !hard);
  const ordered = leastLatelySeen(usual.length > 0 ? usual : pool, context).sort((a, b) => compareText(b.kind, a.kind));
  if (ordered.length === 0) throw new RequestError('the bank has no questions');
  if (count !== undefined || minutes === undefined) return ordered.slice(0, count ?? DEFAULT_COUNT);
  const fitting: QuestionSummary[] = [];
  for (const question of ordered) if (budgetOf(fitting) + question.minutes <= minutes) fitting.push(question);
  return fitting.length > 0 ? fitting : ordered.sort((a, b) => a.minutes - b.minutes).slice(0, 1);
}

function drawPractice({ title, topic, questions }: Extract<Plan, { mode: 'practice' }>, context: DrawContext): Draw {
  const { bank } = context;
  const [first, ...others] = questions ?? [];
  if (first)
    return {
      title: title ?? (others.length > 0 ? 'Practice' : findQuestion(bank, first.id).title),
      questions: [first, ...others],
    };
  return topic === undefined ? { title: 'Practice', questions: pick(bank.questions, context) } : select(bank, topic);
}

/** An endless question that is practised alone comes as a round of variants, of which the first is the seed's own. */
function inRounds(drawn: Draw, { bank, seed }: DrawContext): Draw {
  const [only, ...others] = drawn.questions;
  if (!only || others.length > 0 || only.seed !== undefined || !findQuestion(bank, only.id).endless) return drawn;
  const random = new Random(seed).fork('round');
  const byText = new Map<string, QuestionChoice>();
  for (let tries = 0; tries < 2 * ROUND && byText.size < ROUND; tries++) {
    const variant = { id: only.id, seed: tries === 0 ? seed : random.below(VARIANTS) };
    const { text } = questionAt(bank, variant.id, variant.seed);
    if (!byText.has(text)) byText.set(text, variant);
  }
  return { ...drawn, questions: [...byText.values()] };
}

function drawDrill(plan: Extract<Plan, { mode: 'drill' }>, context: DrawContext): Draw {
  const { bank } = context;
  const selections = (plan.topics ?? []).map((topic) => select(bank, topic));
  const pool = selections.length > 0 ? [...new Set(selections.flatMap(({ questions }) => questions))] : bank.questions;
  const questions = plan.questions?.length ? plan.questions : pick(pool, context, plan.count, plan.minutes);
  const minutes = plan.minutes ?? budgetOf(questions.map(({ id }) => findQuestion(bank, id)));
  return {
    title: plan.title ?? (selections.length > 0 ? listed(selections.map(({ title }) => title)) : 'All topics'),
    questions,
    minutes,
  };
}

/** Chooses the questions of an attempt. */
export function draw(plan: GradedPlan, context: DrawContext): Draw {
  if (plan.mode === 'practice') return inRounds(drawPractice(plan, context), context);
  if (plan.mode === 'drill') return drawDrill(plan, context);
  const { bank, seed, past } = context;
  const preferred = leastLatelySeen(bank.questions, context);
  const request = { curriculum: bank.curriculum, preferred, past, seed, random: new Random(seed) };
  if (plan.hard) return { title: 'Hard exam', questions: drawHardExam(request, bank.questions), minutes: EXAM.minutes };
  return { title: 'Exam', questions: drawExam(request), minutes: EXAM.minutes };
}
