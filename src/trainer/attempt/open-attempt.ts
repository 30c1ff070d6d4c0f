import { Random } from '../../base/random.ts';
import type { Bank } from '../bank/bank.ts';
import { type Question, questionAt } from '../bank/question.ts';
import { RequestError } from '../errors.ts';
import type { History } from '../history/history.ts';
import { type AttemptRecord, FORMAT_VERSION, type RecordedMode, type TaskRecord } from '../history/records.ts';
import type { Platform } from '../platform.ts';
import type { SpareCluster } from '../spare-cluster.ts';
import { Attempt } from './attempt.ts';
import { type Draw, draw } from './draw.ts';
import type { LiveAttempt } from './live-attempt.ts';
import type { Plan } from './plan.ts';
import { sandboxQuestion } from './sandbox.ts';
import type { SittingOptions } from './sitting.ts';

export interface Surroundings {
  bank: Bank;
  history: History;
  platform: Platform;
  spare: SpareCluster;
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

export function startAttempt(plan: Plan, { bank, history, platform, spare }: Surroundings): Promise<LiveAttempt> {
  if (plan.mode === 'sandbox') {
    const questions = [sandboxQuestion()];
    const record = newRecord({ mode: 'practice', seed: 0, title: 'Sandbox' }, questions, platform);
    return open({ mode: 'sandbox', record, questions, writer: undefined, bank, platform, spare });
  }
  const { mode, seed = spare.takeSeed() } = plan;
  // A given seed means the same attempt for everyone, whatever they have seen.
  const drawn = draw(plan, { bank, seed, past: plan.seed === undefined ? history.finished() : [] });
  const questions = drawn.questions.map((choice) => posedIn(mode, questionAt(bank, choice.id, choice.seed ?? seed)));
  const record = newRecord({ ...drawn, mode, seed }, questions, platform);
  return open({ mode, record, questions, writer: history.claim(record.id), bank, platform, spare });
}

export async function resumeAttempt(
  name: string,
  { bank, history, platform, spare }: Surroundings,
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
    return await open({ mode: record.mode, record, questions, writer, bank, platform, spare });
  } catch (error) {
    writer.release();
    throw error;
  }
}
