import { type ReactElement, useState } from 'react';
import { counted } from '../../base/text.ts';
import type { AttemptSummary } from '../../trainer/history/summary.ts';
import { percentOf } from '../../trainer/review/scores.ts';
import { ATTEMPT_FILTERS, searchTextOf } from '../../trainer/review/search.ts';
import { Picker } from '../components/picker.tsx';
import { Screen } from '../components/screen.tsx';
import type { Column } from '../components/table.tsx';
import { Tabs } from '../components/tabs.tsx';
import { useFresh } from '../hooks/use-fresh.ts';
import { useServices } from '../hooks/use-services.ts';
import { clockTime, dateTime, markOf } from '../text/figures.ts';
import { dim } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { attemptName } from './names.ts';
import { routeToResult } from './report/route.ts';

const COLUMNS: Column<AttemptSummary>[] = [
  { title: 'Started', width: 16, needs: 60, text: ({ startedAt }) => dim(dateTime(startedAt)) },
  { title: 'Attempt', text: attemptName },
  { title: 'Id', width: 24, needs: 120, text: ({ id }) => dim(visible(id)) },
  { title: 'Tasks', width: 5, needs: 90, alignRight: true, text: ({ tasks }) => String(tasks.length) },
  { title: 'Time', width: 7, alignRight: true, text: ({ seconds }) => clockTime(seconds) },
  { title: 'Score', width: 6, alignRight: true, text: (attempt) => `${percentOf(attempt)}% ${markOf(attempt)}` },
];

export function ReviewScreen(): ReactElement {
  const { trainer, navigator } = useServices();
  const [attempts] = useFresh(() => trainer.history.finished());
  const [filter, setFilter] = useState(0);
  const turn = (by: number) => (): void => setFilter((filter + by + ATTEMPT_FILTERS.length) % ATTEMPT_FILTERS.length);
  return (
    <Screen title="Review" subject="Past attempts" facts={[dim(counted(attempts.length, 'attempt'))]}>
      <Picker
        items={attempts.filter((attempt) => ATTEMPT_FILTERS[filter]?.keeps(attempt))}
        columns={COLUMNS}
        searchText={(attempt) => `${dateTime(attempt.startedAt)} ${searchTextOf(attempt)}`}
        placeholder="type a task, a topic or a date"
        whenEmpty={
          attempts.length === 0
            ? 'Nothing yet. Every attempt that you finish is kept here.'
            : 'No attempt is of this kind.'
        }
        does="open"
        onPick={({ id }) => navigator.open(routeToResult(trainer.history.read(id)))}
        keys={() => [
          { keys: ['tab'], does: 'filter', run: turn(1) },
          { keys: ['shift-tab'], does: 'the filter before', quiet: true, run: turn(-1) },
        ]}
      >
        <Tabs names={ATTEMPT_FILTERS.map(({ name }) => name)} current={filter} />
      </Picker>
    </Screen>
  );
}
