import { groupedBy } from '../../base/groups.ts';
import { sumOf } from '../../base/sums.ts';
import type { Bank, QuestionSummary } from '../bank/bank.ts';
import { isUnaided } from '../coach/progress/results.ts';
import type { AttemptSummary, TaskSummary } from '../history/summary.ts';
import { isSolved, reachesPassMark } from '../review/scores.ts';
import type { LessonOutline, UnitOutline } from './outline.ts';

/** `skipped` is by the placement drill, by a checkpoint that was passed early, or by the learner's choice. */
export type StepState = 'open' | 'done' | 'skipped';

interface StepBase {
  /** A lesson's is that of its primer, and a checkpoint's that of its unit. */
  id: string;
  title: string;
  unit: string;
  state: StepState;
  /** Whether the learner's own mark is all that skips it. */
  isSkippedByHand: boolean;
  /** What is still to pass; all of them for a checkpoint, and for a lesson that is not open. */
  tasks: QuestionSummary[];
  /** What it takes a learner; for a checkpoint, its time limit. */
  minutes: number;
}

export interface LessonStep extends StepBase {
  kind: 'lesson';
  /** Absent for a skill. */
  topic: string | undefined;
  /** Whether its commands were typed to the end. */
  isTyped: boolean;
}

export interface CheckpointStep extends StepBase {
  kind: 'checkpoint';
}

export type CourseStep = LessonStep | CheckpointStep;

export interface UnitProgress {
  id: string;
  title: string;
  /** Its lessons, and then its checkpoint. */
  steps: CourseStep[];
}

export interface CourseProgress {
  units: UnitProgress[];
  /** All of the course, in order. */
  steps: CourseStep[];
  /** The first open step; absent once the course is finished. */
  next: CourseStep | undefined;
  isPlaced: boolean;
}

/** What attempts do not show, as the ids of steps. */
export interface CourseMarks {
  typed: readonly string[];
  skipped: readonly string[];
}

export const NO_MARKS: CourseMarks = { typed: [], skipped: [] };

const TYPING_MINUTES = 6;
/** A task's budget is a prepared candidate's, and a lesson's learner meets the topic for the first time. */
const LEARNER_SLOWNESS = 1.5;

interface Evidence {
  questions: ReadonlyMap<string, QuestionSummary>;
  drills: readonly AttemptSummary[];
  /** The results that reached the pass mark, by question. */
  passes: ReadonlyMap<string, readonly TaskSummary[]>;
  placedOut: ReadonlySet<string>;
  marks: CourseMarks;
}

/** A checkpoint and the placement are known by their tasks, so an imported history shows them too. */
function drillsOf(drills: readonly AttemptSummary[], ids: readonly string[]): AttemptSummary[] {
  return drills.filter(({ tasks }) => tasks.length === ids.length && tasks.every(({ id }, index) => id === ids[index]));
}

function questionsOf(ids: readonly string[], { questions }: Evidence): QuestionSummary[] {
  return ids.flatMap((id) => questions.get(id) ?? []);
}

function lessonStep(lesson: LessonOutline, unit: UnitOutline, isUnitPassed: boolean, evidence: Evidence): LessonStep {
  const { id, title, isTopic } = lesson;
  const { passes, placedOut, marks } = evidence;
  const all = questionsOf(lesson.tasks, evidence);
  const left = all.filter((question) => !passes.has(question.id));
  const isHardestKnown = passes.get(all.at(-1)?.id ?? '')?.some(isUnaided) ?? false;
  const isTyped = marks.typed.includes(id);
  const isDone = all.length > 0 ? left.length === 0 || isHardestKnown : isTyped;
  const standing = standingOf(id, isDone, isUnitPassed || placedOut.has(id), marks);
  const tasks = standing.state === 'open' ? left : all;
  const minutes = Math.ceil((isTyped ? 0 : TYPING_MINUTES) + LEARNER_SLOWNESS * sumOf(tasks, (task) => task.minutes));
  return {
    kind: 'lesson',
    id,
    title,
    unit: unit.id,
    topic: isTopic ? id : undefined,
    ...standing,
    isTyped,
    tasks,
    minutes,
  };
}

function standingOf(
  id: string,
  isDone: boolean,
  isKnown: boolean,
  marks: CourseMarks,
): Pick<StepBase, 'state' | 'isSkippedByHand'> {
  if (isDone || isKnown) return { state: isDone ? 'done' : 'skipped', isSkippedByHand: false };
  const isSkippedByHand = marks.skipped.includes(id);
  return { state: isSkippedByHand ? 'skipped' : 'open', isSkippedByHand };
}

function unitProgress(unit: UnitOutline, evidence: Evidence): UnitProgress {
  const { id, title, lessons } = unit;
  const isPassed = drillsOf(evidence.drills, unit.checkpoint).some(reachesPassMark);
  const isPlacedOut = lessons.every((each) => evidence.placedOut.has(each.id));
  const tasks = questionsOf(unit.checkpoint, evidence);
  const checkpoint: CheckpointStep = {
    kind: 'checkpoint',
    id,
    title: `Checkpoint: ${title}`,
    unit: id,
    ...standingOf(id, isPassed, isPlacedOut, evidence.marks),
    tasks,
    minutes: sumOf(tasks, ({ minutes }) => minutes),
  };
  return { id, title, steps: [...lessons.map((lesson) => lessonStep(lesson, unit, isPassed, evidence)), checkpoint] };
}

/** Where the learner is, from their finished attempts, newest first. Of several placement drills, the latest counts. */
export function courseProgress(bank: Bank, attempts: readonly AttemptSummary[], marks = NO_MARKS): CourseProgress {
  const { units: outlines, placement } = bank.curriculum.course;
  const placementIds = placement.map(({ task }) => task);
  const drills = attempts.filter(({ mode }) => mode === 'drill');
  const passed = attempts.flatMap(({ tasks }) => tasks).filter(reachesPassMark);
  const [placed] = drillsOf(drills, placementIds);
  const solved = placed?.tasks.filter(isSolved).map(({ id }) => id) ?? [];
  const evidence: Evidence = {
    questions: new Map(bank.questions.map((question) => [question.id, question])),
    drills,
    passes: groupedBy(passed, ({ id }) => id),
    placedOut: new Set(placement.filter(({ task }) => solved.includes(task)).flatMap(({ skips }) => skips)),
    marks,
  };
  const units = outlines.map((unit) => unitProgress(unit, evidence));
  const steps = units.flatMap((unit) => unit.steps);
  return { units, steps, next: steps.find(({ state }) => state === 'open'), isPlaced: placed !== undefined };
}

/** The learner has neither taken the placement drill nor done or skipped any step. */
export function isUntouched({ isPlaced, steps }: CourseProgress): boolean {
  return !isPlaced && steps.every(({ state }) => state === 'open');
}
