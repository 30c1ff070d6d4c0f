import { pick } from 'es-toolkit';
import type { QuestionSummary } from '../bank/bank.ts';
import type { AttemptRecord, CommandEntry, RecordedMode, TaskRecord, Tip, TranscriptEntry } from './records.ts';

const QUESTION_FIELDS = ['id', 'title', 'kind', 'domain', 'competency', 'topic', 'minutes', 'hard'] as const;

export interface TaskSummary extends Pick<QuestionSummary, (typeof QUESTION_FIELDS)[number]> {
  seed: number;
  seconds: number;
  score: number;
  /** 0 where the task is not graded yet, or was left out for a fault of the trainer. */
  max: number;
  /** The kind of each help taken, in order. */
  help: string[];
  /** False for a task that was only passed by, which says nothing of what the learner can do. */
  tried: boolean;
  /** Absent where it was not looked at for habits. */
  habits?: Pick<Tip, 'habit' | 'title'>[] | undefined;
}

/** An attempt without its transcripts: enough for lists, searches and statistics. */
export interface AttemptSummary {
  id: string;
  mode: RecordedMode;
  title: string;
  startedAt: string;
  seconds: number;
  finished: boolean;
  paused: boolean;
  score: number;
  max: number;
  tasks: TaskSummary[];
}

export const PASS_PERCENT = 66;

export function isHardExam({ mode, tasks }: AttemptSummary): boolean {
  return mode === 'exam' && tasks.some(({ hard }) => hard);
}

/** Looking at a task this long without typing is a try. */
const THINKING_SECONDS = 45;

/** Trainer words, `clear` and what was undone are no part of the work on a task. */
export function isLearnersCommand(entry: TranscriptEntry): entry is CommandEntry {
  return entry.kind === 'command' && !entry.trainerWord && !entry.undone && !['', 'clear'].includes(entry.text.trim());
}

/** Whether anything has been run, chosen or asked for in a task. */
export function isTouched({ chosen, help, transcript }: TaskRecord): boolean {
  return chosen !== undefined || help.length > 0 || transcript.some(isLearnersCommand);
}

function summaryOfTask(task: TaskRecord): TaskSummary {
  const { question, seed, seconds, help, result, tips } = task;
  const { score, max } = result && result.fault === undefined ? result : { score: 0, max: 0 };
  return {
    ...pick(question, QUESTION_FIELDS),
    seed,
    seconds,
    score,
    max,
    help: help.map(({ kind }) => kind),
    tried: isTouched(task) || seconds >= THINKING_SECONDS,
    habits: tips?.map(({ habit, title }) => ({ habit, title })),
  };
}

export function summaryOf(record: AttemptRecord): AttemptSummary {
  const { id, mode, title, startedAt, seconds, paused, tasks, ending } = record;
  const { score, max } = ending ?? { score: 0, max: 0 };
  const finished = ending !== undefined;
  return { id, mode, title, startedAt, seconds, finished, paused, score, max, tasks: tasks.map(summaryOfTask) };
}
