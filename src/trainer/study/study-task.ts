// What only a replay can tell of a finished task.
import { WORLD_RELEASES } from '../../releases/index.ts';
import { posedInExam } from '../attempt/exam-hosts.ts';
import { type Stretch, stretchesOf } from '../attempt/rewind.ts';
import { sessionOf } from '../attempt/sessions.ts';
import { JournaledWorld } from '../attempt/worlds/journaled-world.ts';
import { replay } from '../attempt/worlds/replay.ts';
import type { Bank } from '../bank/bank.ts';
import { type Question, questionAt } from '../bank/question.ts';
import { snapshotOf } from '../grader/scene.ts';
import type { AttemptRecord, CommandEntry, Journal, TaskRecord } from '../history/records.ts';
import { isLearnersCommand } from '../history/summary.ts';
import type { Platform } from '../platform.ts';
import { answerOn } from '../stage/answer.ts';
import { openStage, type Stage } from '../stage/stage.ts';
import { type WalkedStep, walkThrough } from '../walkthrough/walk.ts';
import { type NearFit, nearFitsOf } from './near-fits.ts';
import { changesBetween, markOverlooked, type TurningPoints } from './turning-points.ts';

export interface TaskStudy {
  walkthrough: WalkedStep[];
  turningPoints: TurningPoints;
  nearFits: NearFit[];
  /** Why the attempt itself was not replayed. */
  obstacle?: string;
}

interface Subject {
  record: AttemptRecord;
  task: TaskRecord;
  question: Question;
  bank: Bank;
  platform: Platform;
}

const CHANGED = 'The trainer or the question has changed since this attempt, so it cannot be replayed.';

/** Grades before each command. What has changed by then is put down to the command before. */
async function replayGrading(
  subject: Subject,
  journal: Journal,
  { entries }: Stretch,
  points: TurningPoints,
): Promise<Stage | undefined> {
  const { record, task, question, bank, platform } = subject;
  const stage = await openStage(question, journal.startTime, journal.hasPast ?? false);
  const { world } = stage;
  const context = { world, bank: () => bank, topic: task.question.topic };
  const target = new JournaledWorld(world, journal, {
    open: (_, { host, user, mode }, terminal) => {
      const isExamHost = mode === 'exam' || task.examHost !== undefined;
      return world.openShell({
        ...sessionOf(mode ?? record.mode, isExamHost, context, () => {}),
        terminal,
        host,
        user,
      });
    },
    onEvent: () => {},
  });
  const commands = new Map(entries.filter(isLearnersCommand).map((command) => [command.journalIndex, command]));
  let result = stage.grade();
  let previous: CommandEntry | undefined;

  function gradeBefore(next: CommandEntry | undefined): void {
    if (previous) {
      const now = stage.grade();
      points.set(previous, changesBetween(result, now));
      result = now;
    }
    previous = next;
  }

  const { isSame } = await replay(target, journal, {
    betweenSteps: () => platform.wait(0),
    beforeEntry: (index) => commands.has(index) && gradeBefore(commands.get(index)),
  });
  if (journal === task.journal) await stage.allowGrace();
  gradeBefore(undefined);
  return isSame ? stage : undefined;
}

/** Undefined where the bank no longer has the question, or it is a concept question. */
export async function studyTask(
  record: AttemptRecord,
  task: TaskRecord,
  { bank, platform }: Pick<Subject, 'bank' | 'platform'>,
): Promise<TaskStudy | undefined> {
  if (task.options || !bank.questions.some(({ id }) => id === task.question.id)) return undefined;
  const release = WORLD_RELEASES.find(({ minor }) => minor === record.release);
  const plain = questionAt(bank, task.question.id, task.seed, release);
  const solved = await openStage(plain, task.journal?.startTime ?? Date.parse(record.startedAt));
  const start = snapshotOf(solved.world.view);
  const { steps } = await walkThrough(solved);
  if (steps.length === 0) await answerOn(solved, plain.solution);
  const study: TaskStudy = { walkthrough: steps, turningPoints: new Map(), nearFits: [] };
  if (!task.journal) return study;

  const question = record.mode === 'exam' ? posedInExam(plain, task.examHost) : plain;
  let own: Stage | undefined;
  for (const stretch of stretchesOf(task)) {
    if (!stretch.journal) continue;
    own = await replayGrading(
      { record, task, question, bank, platform },
      stretch.journal,
      stretch,
      study.turningPoints,
    );
    if (!own) break;
  }
  if (!own || own.grade().score !== task.result?.score)
    return { ...study, turningPoints: new Map(), obstacle: CHANGED };
  const failed = task.result.checks.filter(({ passed }) => !passed);
  markOverlooked(study.turningPoints, task.transcript.filter(isLearnersCommand), steps, failed.length === 0);
  const clusters = { start, own: own.world.view, passing: solved.world.view };
  return { ...study, nearFits: failed.length > 0 ? nearFitsOf(clusters, plain.text, failed) : [] };
}
