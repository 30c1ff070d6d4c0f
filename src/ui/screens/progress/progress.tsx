import { type ReactElement, useMemo } from 'react';
import { dayOf } from '../../../trainer/coach/progress/days.ts';
import { readinessDrill } from '../../../trainer/coach/progress/readiness.ts';
import { statsOf } from '../../../trainer/coach/progress/stats.ts';
import { Screen } from '../../components/screen.tsx';
import { TabbedPager } from '../../components/tabbed-pager.tsx';
import { useBackKey } from '../../hooks/use-back-key.ts';
import { useFresh } from '../../hooks/use-fresh.ts';
import { useServices } from '../../hooks/use-services.ts';
import { useKeys } from '../../input/use-keys.ts';
import { PROGRESS_PAGES } from './pages.ts';

export function ProgressScreen(): ReactElement {
  const { trainer, navigator } = useServices();
  const { bank, history, now } = trainer;
  const [stats] = useFresh(() => statsOf(history.finished(), bank, now()));
  const tabs = useMemo(
    () => PROGRESS_PAGES.map(({ name, rows }) => ({ name, content: (width: number) => rows(stats, width) })),
    [stats],
  );
  const drill = (): void => navigator.launch(trainer.start(readinessDrill(history.finished(), bank, dayOf(now()))));
  const missing = stats.readiness.estimate ? [] : [{ keys: ['r'], does: 'drill what the estimate lacks', run: drill }];
  useKeys([...missing, useBackKey('q')]);
  return (
    <Screen title="Progress">
      <TabbedPager tabs={tabs} />
    </Screen>
  );
}
