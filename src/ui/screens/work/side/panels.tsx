import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { AttemptState, LiveAttempt, TaskState } from '../../../../trainer/attempt/live-attempt.ts';
import type { ClusterMap } from '../../../../trainer/coach/map/cluster-map.ts';
import { PANEL_FRAME, Panel } from '../../../components/panel.tsx';
import { Rows } from '../../../components/rows.tsx';
import { type BoxSize, FILL, useBoxSize } from '../../../hooks/use-box-size.ts';
import { bold, dim } from '../../../text/style.ts';
import { clamp } from '../../../text/width.ts';
import type { Choice } from '../use-choice.ts';
import type { Focus } from '../use-focus.ts';
import { MAP_LEGEND, mapRows } from './map-rows.ts';
import { NotesPanel } from './notes-panel.tsx';
import { ReadingPanel } from './reading-panel.tsx';
import { TaskPanel } from './task-panel.tsx';

interface PanelsProps {
  attempt: LiveAttempt;
  state: AttemptState;
  focus: Focus;
  /** Absent while it is folded away. */
  task: TaskState | undefined;
  map: ClusterMap | undefined;
  choice?: Choice;
  /** The room that the panels may use. */
  size: BoxSize;
}

/** What a task leaves to the map or a page under it. */
const ROWS_UNDER_TASK = 14;
/** What a task on top leaves to the shell, when it grows so as to be seen whole. */
const SHELL_ROWS = 8;
/** What a concept question leaves to the shell, which is there for the trainer's words. */
const SHELL_ROWS_UNDER_CHOICE = 4;
const TALLEST_MAP = 14;
const NOTES_ROWS = { least: 5, most: 10 };
/** Below this, the map takes the task's place on top. */
const WIDTH_FOR_MAP_AND_TASK = 119;

/** The live map. It fills the room that it is given, so that the shell does not jump as Pods come and go. */
function MapPanel({ map }: { map: ClusterMap }): ReactElement {
  const [box, { width, height }] = useBoxSize();
  const rows = width > 0 ? mapRows(map, width) : [];
  const note = rows.length > height ? bold(`${rows.length - height} more: type map`) : MAP_LEGEND;
  return (
    <Panel title="Live map" note={note + dim(' · F4 closes')} flexGrow={1} flexBasis={0}>
      <Box ref={box} {...FILL}>
        <Rows rows={rows.slice(0, height)} />
      </Box>
    </Panel>
  );
}

/** The task, the live map, a page and the notes, one under another beside the shell. */
export function SidePanels({ attempt, state, focus, task, map, size }: PanelsProps): ReactElement {
  const { notes, reading, current } = state;
  const notesHeight = clamp(notes.text.split('\n').length + PANEL_FRAME.rows, NOTES_ROWS.least, NOTES_ROWS.most);
  const rest = size.height - (notes.isOpen ? notesHeight : 0);
  const half = Math.floor(rest / 2);
  const taskHeight =
    map || reading ? { usual: half, most: Math.max(half, rest - ROWS_UNDER_TASK) } : { usual: rest, most: rest };
  return (
    <Box flexDirection="column" flexGrow={1} width={size.width}>
      {task && <TaskPanel key={current} task={task} width={size.width} height={taskHeight} />}
      {map && <MapPanel map={map} />}
      {reading && <ReadingPanel attempt={attempt} markdown={reading} focus={focus} />}
      {notes.isOpen && <NotesPanel attempt={attempt} text={notes.text} focus={focus} height={notesHeight} />}
    </Box>
  );
}

function heightOnTop({ state, choice, size: { height } }: PanelsProps): { usual: number; most: number } {
  const tallest = height - SHELL_ROWS_UNDER_CHOICE;
  const fixed = choice ? tallest : state.layout.rows && clamp(state.layout.rows, PANEL_FRAME.rows + 2, tallest);
  const half = Math.floor(height / 2);
  return fixed ? { usual: fixed, most: fixed } : { usual: half, most: Math.max(half, height - SHELL_ROWS) };
}

/** The task, the live map and the notes, side by side above the shell. */
export function TopPanels(props: PanelsProps): ReactElement {
  const { attempt, state, focus, task, map, choice, size } = props;
  const { notes, current } = state;
  const showsTask = task && (!map || size.width >= WIDTH_FOR_MAP_AND_TASK);
  const third = Math.floor(size.width / 3);
  const taskWidth = size.width - (notes.isOpen ? third : 0) - (map ? third : 0);
  const mapHeight = Math.min(Math.floor(size.height / 2), TALLEST_MAP);
  return (
    <Box minHeight={Math.max(map ? mapHeight : 0, notes.isOpen ? NOTES_ROWS.least : 0)}>
      {showsTask && (
        <TaskPanel key={current} task={task} choice={choice} width={taskWidth} height={heightOnTop(props)} />
      )}
      {map && <MapPanel map={map} />}
      {notes.isOpen && (
        <NotesPanel attempt={attempt} text={notes.text} focus={focus} width={showsTask || map ? third : size.width} />
      )}
    </Box>
  );
}
