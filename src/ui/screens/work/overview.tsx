import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { TaskState } from '../../../trainer/attempt/live-attempt.ts';
import { type Column, Table } from '../../components/table.tsx';
import { FILL } from '../../hooks/use-box-size.ts';
import { useSelection } from '../../hooks/use-selection.ts';
import { useKeys } from '../../input/use-keys.ts';
import { caution, dim, good } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';

function stateOf({ done, touched }: TaskState): string {
  if (done) return `${good('✓')} done`;
  return touched ? '■ begun' : dim('□ not begun');
}

const COLUMNS: Column<TaskState>[] = [
  { title: '#', width: 2, alignRight: true, text: (_, index) => String(index + 1) },
  { title: 'Task', text: ({ question }) => visible(question?.title ?? '') },
  { title: 'Host', width: 12, needs: 60, text: ({ host, choice }) => (choice ? '' : dim(visible(host))) },
  { title: 'Points', width: 6, alignRight: true, text: ({ points }) => String(points) },
  { title: 'Budget', width: 6, needs: 90, alignRight: true, text: ({ question }) => dim(`${question?.minutes} min`) },
  { title: 'State', width: 11, text: stateOf },
  { title: '', width: 1, text: ({ flagged }) => (flagged ? caution('⚑') : '') },
];

interface OverviewProps {
  tasks: readonly TaskState[];
  current: number;
  /** With the task to go to, if one was chosen. */
  onClose(index?: number): void;
}

/** All tasks of the attempt, to jump to one. */
export function Overview({ tasks, current, onClose }: OverviewProps): ReactElement {
  const selection = useSelection(tasks.length, current);
  const untouched = tasks.filter(({ touched }) => !touched).length;
  const done = tasks.filter((task) => task.done).length;
  const flagged = tasks.filter((task) => task.flagged).length;
  useKeys([
    ...selection.keys,
    { keys: ['enter'], does: 'go to the task', run: () => onClose(selection.index) },
    { keys: ['escape', 'ctrl-c', 'q', 'f3'], does: 'back', isWayOut: true, run: () => onClose() },
  ]);
  return (
    <Box {...FILL} paddingX={1} paddingTop={1}>
      <Box height={1} flexShrink={0} columnGap={2}>
        <Text bold>Overview</Text>
        <Text dimColor>{`${done} done · ${untouched} not begun · ${flagged} flagged`}</Text>
      </Box>
      <Table columns={COLUMNS} items={tasks} selection={selection} />
    </Box>
  );
}
