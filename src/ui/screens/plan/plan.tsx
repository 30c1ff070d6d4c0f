import { type ReactElement, useCallback } from 'react';
import { planText } from '../../../trainer/study-plan/plan-text.ts';
import { keptGoal, learnerPlan } from '../../../trainer/study-plan/todays-work.ts';
import { Pager } from '../../components/pager.tsx';
import { Screen } from '../../components/screen.tsx';
import { useBackKey } from '../../hooks/use-back-key.ts';
import { useFresh } from '../../hooks/use-fresh.ts';
import { useServices } from '../../hooks/use-services.ts';
import { useKeys } from '../../input/use-keys.ts';
import { pageRows } from '../../text/markdown.ts';
import { nextItems, startWork } from './start-work.ts';

export function PlanScreen(): ReactElement {
  const { trainer, navigator } = useServices();
  const [plan] = useFresh(() => {
    const goal = keptGoal(trainer);
    return goal && learnerPlan(goal, trainer);
  });
  const content = useCallback(
    (width: number) => pageRows(plan ? planText(plan) : 'The date of your exam has passed.', width),
    [plan],
  );
  useKeys([
    { keys: ['s'], does: "start today's work", run: () => startWork(plan ? nextItems(plan) : [], trainer, navigator) },
    { keys: ['c'], does: 'change the date', run: () => navigator.replace({ screen: 'examDate' }) },
    useBackKey('q'),
  ]);
  return (
    <Screen title="Plan">
      <Pager content={content} />
    </Screen>
  );
}
