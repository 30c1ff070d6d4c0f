import type { ComponentType } from 'react';
import type { Routes } from '../navigation/routes.ts';
import { BriefingScreen } from './briefing.tsx';
import { CheckpointScreen, PlacementScreen } from './course/briefings.tsx';
import { CourseScreen } from './course/course.tsx';
import { DrillSetupScreen } from './drill-setup.tsx';
import { HelpScreen } from './help.tsx';
import { HomeScreen } from './home.tsx';
import { LibraryScreen, PageScreen } from './library.tsx';
import { ExamDateScreen } from './plan/exam-date.tsx';
import { PlanScreen } from './plan/plan.tsx';
import { ProgressScreen } from './progress/progress.tsx';
import { QuestionsScreen } from './questions.tsx';
import { ReflexResultScreen } from './reflex/result.tsx';
import { ReflexTopicsScreen } from './reflex/topics.tsx';
import { ResultScreen } from './report/result.tsx';
import { TakeOverScreen } from './report/take-over.tsx';
import { TaskReportScreen } from './report/task-report.tsx';
import { ReviewScreen } from './review.tsx';
import { TopicsScreen } from './topics.tsx';
import { WorkScreen } from './work/work.tsx';

export const SCREENS: { [Name in keyof Routes]: ComponentType<Routes[Name]> } = {
  home: HomeScreen,
  course: CourseScreen,
  checkpoint: CheckpointScreen,
  placement: PlacementScreen,
  topics: TopicsScreen,
  questions: QuestionsScreen,
  drillSetup: DrillSetupScreen,
  briefing: BriefingScreen,
  work: WorkScreen,
  result: ResultScreen,
  taskReport: TaskReportScreen,
  reflexes: ReflexTopicsScreen,
  reflexResult: ReflexResultScreen,
  takeOver: TakeOverScreen,
  review: ReviewScreen,
  plan: PlanScreen,
  examDate: ExamDateScreen,
  progress: ProgressScreen,
  library: LibraryScreen,
  page: PageScreen,
  help: HelpScreen,
};
