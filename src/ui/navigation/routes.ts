import type { LiveAttempt } from '../../trainer/attempt/live-attempt.ts';
import type { Page } from '../../trainer/coach/pages/page.ts';
import type { CourseStep } from '../../trainer/course/progress.ts';
import type { AttemptRecord, TaskRecord } from '../../trainer/history/records.ts';
import type { RoundState } from '../../trainer/reflex/result.ts';
import type { TurningPoints } from '../../trainer/study/turning-points.ts';

/** The props of each screen, by its name. screens/index.ts has the components. */
export interface Routes {
  home: object;
  course: object;
  checkpoint: { step: CourseStep };
  placement: object;
  topics: { seed?: number };
  /** Without a topic, every question. */
  questions: { topic?: string; seed?: number };
  drillSetup: object;
  briefing: { hard?: boolean; seed?: number };
  work: { attempt: LiveAttempt };
  result: { record: AttemptRecord };
  taskReport: { record: AttemptRecord; index: number };
  reflexes: object;
  reflexResult: { round: RoundState };
  takeOver: { record: AttemptRecord; task: TaskRecord; turningPoints?: TurningPoints };
  review: object;
  plan: object;
  examDate: object;
  progress: object;
  library: { primers: readonly Page[]; docs: readonly Page[] };
  page: { page: Page; topic?: string };
  help: object;
}

export type Route = { [Name in keyof Routes]: { screen: Name } & Routes[Name] }[keyof Routes];
