import type { ReactElement } from 'react';
import { learnerProgress } from '../../../trainer/course/learner.ts';
import { setMark } from '../../../trainer/course/marks.ts';
import type { CourseStep } from '../../../trainer/course/progress.ts';
import { MARKS, tallyOf, unitHeadingOf } from '../../../trainer/course/wording.ts';
import { Picker } from '../../components/picker.tsx';
import { Screen } from '../../components/screen.tsx';
import type { Column } from '../../components/table.tsx';
import { useFresh } from '../../hooks/use-fresh.ts';
import { useServices } from '../../hooks/use-services.ts';
import type { Binding } from '../../input/bindings.ts';
import { dim, good } from '../../text/style.ts';
import { openStep } from './open-step.ts';

type Row = CourseStep | 'placement';

const PLACEMENT_ROW = 'Placement drill: skip what you know already';

function titleOf(row: Row): string {
  if (row === 'placement') return `  ${PLACEMENT_ROW}`;
  const mark = MARKS[row.state];
  return `${row.state === 'done' ? good(mark) : dim(mark)} ${row.title}`;
}

function standingOf(row: Row): string {
  if (row === 'placement') return '';
  return row.state === 'open' ? `${row.minutes} min` : row.state;
}

const COLUMNS: Column<Row>[] = [
  { title: '  Lesson', text: titleOf },
  { title: '', width: 7, alignRight: true, text: (row) => dim(standingOf(row)) },
];

export function CourseScreen(): ReactElement {
  const { trainer, navigator } = useServices();
  const [{ steps, next }, refresh] = useFresh(() => learnerProgress(trainer));
  const rows: Row[] = ['placement', ...steps];
  const groupOf = (row: Row): string => (row === 'placement' ? '' : unitHeadingOf(trainer.bank, row.id));

  function open(row: Row): void {
    if (row === 'placement') navigator.open({ screen: 'placement' });
    else openStep(row, trainer, navigator);
  }

  function skipKeys(row: Row | undefined): Binding[] {
    if (!row || row === 'placement' || (row.state !== 'open' && !row.isSkippedByHand)) return [];
    const run = (): void => {
      setMark(trainer.history.settings, 'skipped', row.id, !row.isSkippedByHand);
      refresh();
    };
    return [{ keys: ['tab'], does: row.isSkippedByHand ? 'do not skip it' : 'skip it', run }];
  }

  return (
    <Screen title="Course" subject={tallyOf(steps)}>
      <Picker
        items={rows}
        columns={COLUMNS}
        groupOf={groupOf}
        first={next && next !== steps[0] ? rows.indexOf(next) : 0}
        searchText={(row) => (row === 'placement' ? PLACEMENT_ROW : `${row.id} ${row.title} ${groupOf(row)}`)}
        placeholder="type to find a lesson"
        whenEmpty=""
        does="start"
        onPick={open}
        keys={skipKeys}
      />
    </Screen>
  );
}
