import { WORLD_RELEASES } from '../../releases/index.ts';
import type { Bank } from '../bank/bank.ts';
import { questionAt } from '../bank/question.ts';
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

type Content = Pick<AttemptOptions, 'mode' | 'questions' | 'guide' | 'round'>;

/** One question for each task, on the record's release; undefined where the bank no longer has it. */
function contentOf({ mode, release: minor, tasks }: AttemptRecord, bank: Bank): Content {
  const known = new Set(bank.questions.map(({ id }) => id));
  const release = WORLD_RELEASES.find((each) => each.minor === minor);
  const questions = tasks.map(({ question: { id }, seed }) =>
    known.has(id) ? questionAt(bank, id, seed, release) : undefined,
  );
  return { mode, questions };
}

/** What has no storage is not kept. */
function run(
  record: AttemptRecord,
  storage: Storage | undefined,
  { bank, history, platform }: Surroundings,
  content: Content,
): RunningAttempt {
  const recorder = new AttemptRecorder(record, storage, platform);
  const questions = content.questions.map((question, index) =>
    question && content.mode === 'exam' ? posedInExam(question, record.tasks[index]?.examHost) : question,
  );
  return new RunningAttempt({ ...content, questions, recorder, bank, platform, settings: history.settings });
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
    return run(record, { history, writer: history.claim(record.id) }, surroundings, contentOf(record, bank));
  }
  const { mode, seed = platform.pickSeed() } = plan;
  // A given seed means the same attempt for everyone, whatever they have seen.
  const drawn = draw(plan, { bank, seed, past: plan.seed === undefined ? history.finished() : [] });
  const questions = drawn.questions.map((choice) => questionAt(bank, choice.id, choice.seed ?? seed));
  const record = newRecord({ ...drawn, mode, seed }, questions, platform);
  return run(record, { history, writer: history.claim(record.id) }, surroundings, { mode, questions });
}

/** Resolves at the first prompt. */
export async function startAttempt(plan: Plan, surroundings: Surroundings): Promise<LiveAttempt> {
  const attempt = newAttempt(plan, surroundings);
  await attempt.idle();
  return attempt;
}

/** The attempt is still replaying its journal, and says how far it is. */
export function resumeAttempt(id: string, surroundings: Surroundings): LiveAttempt {
  const { bank, history } = surroundings;
  const writer = history.claim(id);
  try {
    // Read only now, since another trainer may have written to it until the claim.
    const record = history.read(id);
    if (record.ending) throw new RequestError(`attempt ${id} is finished; \`review\` shows it`);
    const resumed = { ...upgradeUnfinished(record), paused: true };
    return run(resumed, { history, writer }, surroundings, contentOf(resumed, bank));
  } catch (error) {
    writer.release();
    throw error;
  }
}
