import { type ReactElement, useMemo } from 'react';
import { statsOf } from '../../../trainer/coach/progress/stats.ts';
import { Screen } from '../../components/screen.tsx';
import { TabbedPager } from '../../components/tabbed-pager.tsx';
import { useBackKey } from '../../hooks/use-back-key.ts';
import { useTrainer } from '../../hooks/use-services.ts';
import { useKeys } from '../../input/use-keys.ts';
import { PROGRESS_PAGES } from './pages.ts';

declare module '../../navigation/routes.ts' {
  interface Routes {
    progress: object;
  }
}

export function ProgressScreen(): ReactElement {
  const { bank, history, now } = useTrainer();
  const tabs = useMemo(() => {
    const stats = statsOf(history.finished(), bank, now());
    return PROGRESS_PAGES.map(({ name, rows }) => ({ name, content: (width: number) => rows(stats, width) }));
  }, [bank, history, now]);
  useKeys([useBackKey('q')]);
  return (
    <Screen title="Progress">
      <TabbedPager tabs={tabs} />
    </Screen>
  );
}
