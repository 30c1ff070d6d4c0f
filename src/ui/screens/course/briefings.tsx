import { type ReactElement, useCallback } from 'react';
import { sumOf } from '../../../base/sums.ts';
import { counted } from '../../../base/text.ts';
import type { Plan } from '../../../trainer/attempt/plan.ts';
import type { QuestionSummary } from '../../../trainer/bank/bank.ts';
import { findQuestion } from '../../../trainer/bank/create-bank.ts';
import { PLACEMENT_TITLE, placementPlan, planOfTasks } from '../../../trainer/course/learner.ts';
import { PASS_PERCENT } from '../../../trainer/history/summary.ts';
import { Pager } from '../../components/pager.tsx';
import { Screen } from '../../components/screen.tsx';
import { useBackKey } from '../../hooks/use-back-key.ts';
import { useServices, useTrainer } from '../../hooks/use-services.ts';
import { useKeys } from '../../input/use-keys.ts';
import type { Routes } from '../../navigation/routes.ts';
import { pageRows } from '../../text/markdown.ts';

const RULES = `- There is no \`check\`, \`hint\` or \`learn\`. As in the exam, \`docs\` and \`--help\` are there.
- \`next\` and \`prev\` move between the tasks, and \`finish\` has them graded.
- The clock starts when you press Enter. At zero, what is there is graded.`;
const CHECKPOINT = `${PASS_PERCENT}% passes it, and skips any lessons that are left in its unit. You can take it as often as you like.`;
const PLACEMENT =
  'Full marks for a task skip the lessons that it needs, so pass over any task that is new to you. To skip a whole unit later on, pass its checkpoint.';

interface BriefingProps {
  title: string;
  purpose: string;
  tasks: readonly QuestionSummary[];
  plan: Plan;
}

function DrillBriefing({ title, purpose, tasks, plan }: BriefingProps): ReactElement {
  const { trainer, navigator } = useServices();
  const minutes = sumOf(tasks, (task) => task.minutes);
  const text = `# ${counted(tasks.length, 'task')} in ${counted(minutes, 'minute')}\n\n${purpose}\n\n${RULES}`;
  const content = useCallback((width: number) => pageRows(text, width), [text]);
  const begin = (): void => navigator.launch(trainer.start(plan), 'replace');
  useKeys([{ keys: ['enter'], does: 'begin', run: begin }, useBackKey('q')]);
  return (
    <Screen title="Course" subject={title}>
      <Pager content={content} />
    </Screen>
  );
}

export function CheckpointScreen({ step }: Routes['checkpoint']): ReactElement {
  return <DrillBriefing title={step.title} purpose={CHECKPOINT} tasks={step.tasks} plan={planOfTasks(step)} />;
}

export function PlacementScreen(): ReactElement {
  const { bank } = useTrainer();
  const tasks = bank.curriculum.course.placement.map(({ task }) => findQuestion(bank, task));
  return <DrillBriefing title={PLACEMENT_TITLE} purpose={PLACEMENT} tasks={tasks} plan={placementPlan(bank)} />;
}
