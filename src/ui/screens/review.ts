import { counted } from '../../base/text.ts';
import type { AttemptSummary } from '../../trainer/history/summary.ts';
import { percentOf } from '../../trainer/review/scores.ts';
import { ATTEMPT_FILTERS, searchTextOf } from '../../trainer/review/search.ts';
import { Picker } from '../lists/picker.ts';
import type { Column } from '../lists/table.ts';
import type { Context, Screen } from '../screen.ts';
import { clockTime, dateTime, markOf } from '../text/figures.ts';
import { dim } from '../text/style.ts';
import { tabRow } from '../text/tabs.ts';
import { visible } from '../text/visible.ts';
import { attemptName } from './names.ts';
import { routeToResult } from './report/route.ts';

declare module '../screen.ts' {
  interface Routes {
    review: object;
  }
}

const COLUMNS: Column<AttemptSummary>[] = [
  { title: 'Started', width: 16, needs: 60, text: ({ startedAt }) => dim(dateTime(startedAt)) },
  { title: 'Attempt', text: attemptName },
  { title: 'Id', width: 24, needs: 120, text: ({ id }) => dim(visible(id)) },
  { title: 'Tasks', width: 5, needs: 90, alignRight: true, text: ({ tasks }) => String(tasks.length) },
  { title: 'Time', width: 7, alignRight: true, text: ({ seconds }) => clockTime(seconds) },
  { title: 'Score', width: 6, alignRight: true, text: (attempt) => `${percentOf(attempt)}% ${markOf(attempt)}` },
];

export function reviewScreen(app: Context): Screen {
  const { history } = app.trainer;
  let filter = 0;
  let total = 0;
  const turn = (by: number) => (): void => {
    filter = (filter + by + ATTEMPT_FILTERS.length) % ATTEMPT_FILTERS.length;
    picker.refresh();
  };
  const picker: Picker<AttemptSummary> = new Picker(app, {
    header: () => ({ title: 'Review', subject: 'Past attempts', facts: [dim(counted(total, 'attempt'))] }),
    items(): AttemptSummary[] {
      const attempts = history.finished();
      total = attempts.length;
      return attempts.filter((attempt) => ATTEMPT_FILTERS[filter]?.keeps(attempt));
    },
    columns: COLUMNS,
    searchText: (attempt) => `${dateTime(attempt.startedAt)} ${searchTextOf(attempt)}`,
    placeholder: 'type a task, a topic or a date',
    whenEmpty: () =>
      total === 0 ? 'Nothing yet. Every attempt that you finish is kept here.' : 'No attempt is of this kind.',
    does: 'open',
    pick: ({ id }) => app.open(routeToResult(history.read(id))),
    above: () => [
      tabRow(
        ATTEMPT_FILTERS.map(({ name }) => name),
        filter,
      ),
    ],
    bindings: () => [
      { keys: ['tab'], does: 'filter', run: turn(1) },
      { keys: ['shift-tab'], does: 'the filter before', quiet: true, run: turn(-1) },
    ],
  });
  return picker;
}
