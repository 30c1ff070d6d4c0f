import { WORLD_RELEASES } from '../../releases/index.ts';
import type { Bank } from '../bank/bank.ts';
import { type Question, questionAt } from '../bank/question.ts';
import { guideFor } from '../course/open-lesson.ts';
import { RequestError } from '../errors.ts';
import type { History } from '../history/history.ts';
import type { AttemptRecord } from '../history/records.ts';
import { upgradeUnfinished } from '../history/upgrade.ts';
import type { Platform } from '../platform.ts';
import { ReflexRound, ROUND_MINUTES } from '../reflex/round.ts';
import { reflexTopicNamed } from '../reflex/topics.ts';
import { AttemptRecorder, type Storage } from './attempt-recorder.ts';
import { draw } from './draw.ts';
import { posedInExam } from './exam-hosts.ts';
import { lessonQuestion, sandboxQuestion } from './free-shells.ts';
import type { LiveAttempt } from './live-attempt.ts';
import { newRecord } from './new-record.ts';
import type { Plan } from './plan.ts';
import { takeOver } from './rewind.ts';
import { type AttemptOptions, RunningAttempt } from './running-attempt.ts';

export interface Surroundings {
  bank: Bank;
  history: History;
  platform: Platform;
}

/** One for each task; undefined where the bank no longer has it. */
function questionsOf({ mode, release: minor, tasks }: AttemptRecord, bank: Bank): (Question | undefined)[] {
  const known = new Set(bank.questions.map(({ id }) => id));
  const release = WORLD_RELEASES.find((each) => each.minor === minor);
  return tasks.map(({ question: { id }, seed, examHost }) => {
    if (!known.has(id)) return undefined;
    const question = questionAt(bank, id, seed, release);
    return mode === 'exam' ? posedInExam(question, examHost) : question;
  });
}

/** What has no storage is not kept. */
function run(
  record: AttemptRecord,
  storage: Storage | undefined,
  { bank, history, platform }: Surroundings,
  unrecorded?: Pick<AttemptOptions, 'mode' | 'questions' | 'guide' | 'round'>,
): RunningAttempt {
  const recorder = new AttemptRecorder(record, storage, platform);
  const content = unrecorded ?? { mode: record.mode, questions: questionsOf(record, bank) };
  return new RunningAttempt({ ...content, recorder, bank, platform, settings: history.settings });
}

function newRound(
  { topic: name, seed }: Extract<Plan, { mode: 'reflex' }>,
  surroundings: Surroundings,
): RunningAttempt {
  const { history, platform } = surroundings;
  const topic = reflexTopicNamed(name);
  const round = new ReflexRound(topic, seed, history.settings, platform);
  const questions = round.reflexes.map(({ question }) => question);
  const outline = { mode: 'practice', seed: 0, title: topic.title, minutes: ROUND_MINUTES } as const;
  return run(newRecord(outline, questions, platform), undefined, surroundings, { mode: 'reflex', questions, round });
}

function newAttempt(plan: Plan, surroundings: Surroundings): RunningAttempt {
  const { bank, history, platform } = surroundings;
  if (plan.mode === 'reflex') return newRound(plan, surroundings);
  if (plan.mode === 'sandbox' || plan.mode === 'lesson') {
    const guide = plan.mode === 'lesson' ? guideFor(plan.lesson, bank, history.settings) : undefined;
    const questions = [guide ? lessonQuestion(guide.lesson.id) : sandboxQuestion(platform.sandboxRelease?.())];
    const title = guide?.lesson.title ?? 'Sandbox';
    const record = newRecord({ mode: 'practice', seed: 0, title }, questions, platform);
    return run(record, undefined, surroundings, { mode: plan.mode, questions, guide });
  }
  if (plan.mode === 'takeOver') {
    const { question, seed } = plan.task;
    const fresh = newRecord(
      { mode: 'practice', seed, title: question.title },
      [questionAt(bank, question.id, seed)],
      platform,
    );
    const record = takeOver(fresh, plan.record, plan.task, plan.command);
    return run(record, { history, writer: history.claim(record.id) }, surroundings);
  }
  const { mode, seed = platform.pickSeed() } = plan;
  // A given seed means the same attempt for everyone, whatever they have seen.
  const drawn = draw(plan, { bank, seed, past: plan.seed === undefined ? history.finished() : [] });
  const questions = drawn.questions.map((choice) => questionAt(bank, choice.id, choice.seed ?? seed));
  const record = newRecord({ ...drawn, mode, seed }, questions, platform);
  return run(record, { history, writer: history.claim(record.id) }, surroundings);
}

/** Resolves at the first prompt. */
export async function startAttempt(plan: Plan, surroundings: Surroundings): Promise<LiveAttempt> {
  const attempt = newAttempt(plan, surroundings);
  await attempt.idle();
  return attempt;
}

/** The attempt is still replaying its journal, and says how far it is. */
export function resumeAttempt(id: string, surroundings: Surroundings): LiveAttempt {
  const { history } = surroundings;
  const writer = history.claim(id);
  try {
    // Read only now, since another trainer may have written to it until the claim.
    const record = history.read(id);
    if (record.ending) throw new RequestError(`attempt ${id} is finished; \`review\` shows it`);
    return run({ ...upgradeUnfinished(record), paused: true }, { history, writer }, surroundings);
  } catch (error) {
    writer.release();
    throw error;
  }
}
