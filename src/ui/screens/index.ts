import type { Context, Routes, Screen } from '../screen.ts';
import { briefingScreen } from './briefing.tsx';
import { drillSetupScreen } from './drill-setup.ts';
import { helpScreen } from './help.ts';
import { homeScreen } from './home.tsx';
import { libraryScreen, pageScreen } from './library.ts';
import { progressScreen } from './progress/progress.ts';
import { questionsScreen } from './questions.ts';
import { resultScreen } from './report/result.tsx';
import { taskReportScreen } from './report/task-report.ts';
import { reviewScreen } from './review.ts';
import { topicsScreen } from './topics.ts';
import { workScreen } from './work/work.ts';

const SCREENS: { [Name in keyof Routes]: (app: Context, route: Routes[Name]) => Screen } = {
  home: homeScreen,
  topics: topicsScreen,
  questions: questionsScreen,
  drillSetup: drillSetupScreen,
  briefing: briefingScreen,
  work: workScreen,
  result: resultScreen,
  taskReport: taskReportScreen,
  review: reviewScreen,
  progress: progressScreen,
  library: libraryScreen,
  page: pageScreen,
  help: helpScreen,
};

export function createScreen<Name extends keyof Routes>(app: Context, route: { screen: Name } & Routes[Name]): Screen {
  return SCREENS[route.screen](app, route);
}
