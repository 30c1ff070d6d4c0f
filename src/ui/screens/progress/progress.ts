import { statsOf } from '../../../trainer/coach/progress/stats.ts';
import { TabbedPager } from '../../panes/tabbed-pager.ts';
import type { Context, Screen } from '../../screen.ts';
import { pagerScreen } from '../pager-screen.ts';
import { PROGRESS_PAGES } from './pages.ts';

declare module '../../screen.ts' {
  interface Routes {
    progress: object;
  }
}

export function progressScreen(app: Context): Screen {
  const { bank, history, now } = app.trainer;
  const stats = statsOf(history.finished(), bank, now());
  const tabs = PROGRESS_PAGES.map(({ name, rows }) => ({ name, content: (width: number) => rows(stats, width) }));
  return pagerScreen({ title: 'Progress' }, new TabbedPager(tabs, () => [app.backKey('q')]));
}
