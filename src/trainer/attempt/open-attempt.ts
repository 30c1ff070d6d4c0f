import { Random } from '../../base/random.ts';
import type { Backstage } from '../ahead/backstage.ts';
import type { Bank } from '../bank/bank.ts';
import { type Question, questionAt } from '../bank/question.ts';
import { RequestError } from '../errors.ts';
import type { History } from '../history/history.ts';
import { type AttemptRecord, FORMAT_VERSION, type RecordedMode, type TaskRecord } from '../history/records.ts';
import type { Platform } from '../platform.ts';
import { Attempt } from './attempt.ts';
import { type Draw, draw, type GradedPlan } from './draw.ts';
import type { LiveAttempt } from './live-attempt.ts';
import type { Plan, QuestionChoice } from './plan.ts';
import { sandboxQuestion } from './sandbox.ts';
import type { SittingOptions } from './sitting.ts';

export interface Surroundings {
  bank: Bank;
  history: History;
  platform: Platform;
  backstage: Backstage;
}

/** As in the real exam, each task names the host to go to. */
function posedIn(mode: RecordedMode, question: Question): Question {
  if (mode !== 'exam') return question;
  return { ...question, viaJumpHost: true, text: `First connect: \`ssh ${question.host}\`\n\n${question.text}` };
}

function newTask({ summary, seed, text, host, solution, explanation }: Question): TaskRecord {
  const progress = { seconds: 0, flagged: false, help: [], transcript: [] };
  return { question: summary, seed, text, host, solution, explanation, ...progress };
}

/** Such as `20260302-090000-b7xk2`: it sorts by time, and two trainers never make the same. */
function newId(startedAt: string, platform: Platform): string {
  const time = startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${new Random(`${platform.pid}/${platform.pickSeed()}`).nameSuffix()}`;
}

function newRecord(
  { mode, seed, title, minutes }: Omit<Draw, 'questions'> & { mode: RecordedMode; seed: number },
  questions: readonly Question[],
  platform: Platform,
): AttemptRecord {
  const startedAt = new Date(platform.now()).toISOString();
  return {
    format: FORMAT_VERSION,
    id: newId(startedAt, platform),
    mode,
    title,
    seed,
    startedAt,
    seconds: 0,
    limitSeconds: minutes === undefined ? undefined : Math.ceil(minutes * 60),
    paused: false,
    current: 0,
    tasks: questions.map(newTask),
  };
}

async function open(options: SittingOptions): Promise<LiveAttempt> {
  const attempt = new Attempt(options);
  await attempt.open();
  return attempt;
}

function drawFor(plan: GradedPlan, seed: number, { bank, history }: Surroundings): Draw {
  // A given seed means the same attempt for everyone, whatever they have seen.
  return draw(plan, { bank, seed, past: plan.seed === undefined ? history.finished() : [] });
}

function questionsOf(choices: readonly QuestionChoice[], mode: RecordedMode, seed: number, bank: Bank): Question[] {
  return choices.map((choice) => posedIn(mode, questionAt(bank, choice.id, choice.seed ?? seed)));
}

export function firstQuestionOf(plan: Plan, surroundings: Surroundings): Question | undefined {
  if (plan.mode === 'sandbox') return sandboxQuestion(surroundings.platform.sandboxRelease?.());
  const { mode, seed = surroundings.backstage.nextSeed() } = plan;
  const { questions } = drawFor(plan, seed, surroundings);
  return questionsOf(questions.slice(0, 1), mode, seed, surroundings.bank)[0];
}

export function startAttempt(plan: Plan, surroundings: Surroundings): Promise<LiveAttempt> {
  const { bank, history, platform, backstage } = surroundings;
  if (plan.mode === 'sandbox') {
    const questions = [sandboxQuestion(platform.sandboxRelease?.())];
    const record = newRecord({ mode: 'practice', seed: 0, title: 'Sandbox' }, questions, platform);
    return open({ mode: 'sandbox', record, questions, writer: undefined, bank, platform, backstage });
  }
  const { mode, seed = backstage.takeSeed() } = plan;
  const drawn = drawFor(plan, seed, surroundings);
  const questions = questionsOf(drawn.questions, mode, seed, bank);
  const record = newRecord({ ...drawn, mode, seed }, questions, platform);
  return open({ mode, record, questions, writer: history.claim(record.id), bank, platform, backstage });
}

export async function resumeAttempt(
  name: string,
  { bank, history, platform, backstage }: Surroundings,
): Promise<LiveAttempt> {
  const { id } = history.read(name);
  const writer = history.claim(id);
  try {
    // Another trainer may have written to it until the claim.
    const record = history.read(id);
    if (record.ending) throw new RequestError(`attempt ${id} is finished; \`review\` shows it`);
    record.paused = true;
    const known = new Set(bank.questions.map((question) => question.id));
    const questions = record.tasks.map(({ question, seed }) =>
      known.has(question.id) ? posedIn(record.mode, questionAt(bank, question.id, seed)) : undefined,
    );
    return await open({ mode: record.mode, record, questions, writer, bank, platform, backstage });
  } catch (error) {
    writer.release();
    throw error;
  }
}
