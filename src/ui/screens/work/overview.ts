import type { LiveAttempt, TaskState } from '../../../trainer/attempt/live-attempt.ts';
import { Selection } from '../../lists/selection.ts';
import { type Column, tableRows } from '../../lists/table.ts';
import type { PaneView } from '../../panes/pane.ts';
import { inset, type Pane } from '../../panes/pane.ts';
import { bold, caution, dim } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';

const COLUMNS: Column<TaskState>[] = [
  { title: '#', width: 2, alignRight: true, text: (_, index) => String(index + 1) },
  { title: 'Task', text: ({ question }) => visible(question?.title ?? '') },
  { title: 'Points', width: 6, alignRight: true, text: ({ points }) => String(points) },
  { title: 'Budget', width: 6, needs: 90, alignRight: true, text: ({ question }) => dim(`${question?.minutes} min`) },
  { title: 'State', width: 11, text: ({ touched }) => (touched ? '■ begun' : dim('□ not begun')) },
  { title: '', width: 1, text: ({ flagged }) => (flagged ? caution('⚑') : '') },
];

/** All tasks of the attempt, to jump to one. */
export function overviewPane(attempt: LiveAttempt, close: () => void): Pane {
  const selection = new Selection(() => attempt.state().tasks.length, attempt.state().current);
  const go = (): void => {
    close();
    if (selection.index !== attempt.state().current) attempt.perform(`goto ${selection.index + 1}`);
  };
  return {
    bindings: () => [
      ...selection.bindings(),
      { keys: ['enter'], does: 'go to the task', run: go },
      { keys: ['escape', 'ctrl-c', 'q', 'f3'], does: 'back', run: close },
    ],
    view(width, height): PaneView {
      const { tasks } = attempt.state();
      const untouched = tasks.filter(({ touched }) => !touched).length;
      const flagged = tasks.filter((task) => task.flagged).length;
      const heading = `${bold('Overview')}  ${dim(`${untouched} not begun · ${flagged} flagged`)}`;
      return inset(
        { rows: ['', heading, ...tableRows(COLUMNS, tasks, selection, { width: width - 2, height: height - 2 })] },
        1,
      );
    },
  };
}
