import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { AttemptState, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import { Layer } from '../../components/layer.tsx';
import { FILL, useBoxSize } from '../../hooks/use-box-size.ts';
import type { Binding } from '../../input/bindings.ts';
import { useKeys } from '../../input/use-keys.ts';
import { clamp } from '../../text/width.ts';
import { Shells } from './shell/shells.tsx';
import { SidePanels, TopPanels } from './side/panels.tsx';
import { ReadingPanel } from './side/reading-panel.tsx';
import { useChoice } from './use-choice.ts';
import type { Focus } from './use-focus.ts';

interface RoomProps {
  attempt: LiveAttempt;
  state: AttemptState;
  focus: Focus;
}

/** The columns that the shell keeps: unless the learner says otherwise, and whatever they say. */
const SHELL_COLUMNS = { usual: 80, least: 40 };
const SIDE_COLUMNS = { least: 24, narrow: 38, wide: 60, forPage: 72 };
const DIVIDER_STEP = 4;

function isRoomBeside(width: number): boolean {
  return width > SHELL_COLUMNS.usual + SIDE_COLUMNS.narrow;
}

/** The width of the panels beside the shell, or undefined where they go on top. */
function sideWidthOf({ layout, reading }: AttemptState, width: number): number | undefined {
  const widest = width - SHELL_COLUMNS.least - 1;
  const spare = width - SHELL_COLUMNS.usual - 1;
  const isBeside = layout.place ? layout.place === 'side' : isRoomBeside(width);
  if (!isBeside || widest < SIDE_COLUMNS.least) return undefined;
  const usual = clamp(Math.round(width * 0.3), SIDE_COLUMNS.narrow, SIDE_COLUMNS.wide);
  const fitting = reading ? Math.max(usual, Math.min(spare, SIDE_COLUMNS.forPage)) : usual;
  return clamp(layout.columns ?? fitting, SIDE_COLUMNS.least, widest);
}

/** The shells, with the task and the other panels beside them or above them. */
export function Room({ attempt, state, focus }: RoomProps): ReactElement {
  const { layout, reading, current } = state;
  const [box, { width, height }] = useBoxSize();
  const [panelsBox, panelsSize] = useBoxSize();
  const choice = useChoice(attempt, state);
  // Another task starts unfolded.
  const [foldedTask, setFoldedTask] = useState<number>();
  const isFolded = foldedTask === current;
  const hasTask = state.tasks[current]?.question !== undefined;
  const task = hasTask && !isFolded ? state.tasks[current] : undefined;
  const map = attempt.liveMap();
  const sideWidth = choice ? undefined : sideWidthOf(state, width);
  const isBeside = sideWidth !== undefined;
  const hasPanels = width > 0 && Boolean(task || map || state.notes.isOpen || (isBeside && reading));

  function dividerKey(menuKey: string, does: string, by: number): Binding {
    const moved = isBeside ? { columns: sideWidth + by * DIVIDER_STEP } : { rows: Math.max(1, panelsSize.height + by) };
    return {
      keys: [],
      menuKey,
      does,
      quiet: true,
      staysInMenu: true,
      run: () => attempt.setLayout({ ...layout, ...moved }),
    };
  }

  const fold = (): void => setFoldedTask(isFolded ? undefined : current);
  function turn(): void {
    // Back where the window's size would put it, the task follows the window again.
    const wouldTurn = isRoomBeside(width) !== isBeside;
    const other = isBeside ? 'top' : 'side';
    attempt.setLayout({ ...layout, place: wouldTurn ? undefined : other });
  }

  useKeys([
    ...(hasTask
      ? [{ keys: ['f2'], menuKey: 'z', does: isFolded ? 'show task' : 'hide task', quiet: !isFolded, run: fold }]
      : []),
    ...(hasPanels
      ? [
          { keys: [], menuKey: 'l', does: isBeside ? 'task on top' : 'task at the side', quiet: true, run: turn },
          dividerKey('left', isBeside ? 'task narrower' : 'task shorter', -1),
          dividerKey('right', isBeside ? 'task wider' : 'task taller', 1),
        ]
      : []),
  ]);

  const Panels = isBeside ? SidePanels : TopPanels;
  return (
    <Box ref={box} {...FILL} flexDirection={isBeside ? 'row' : 'column'}>
      <Box ref={panelsBox} flexDirection="column" flexShrink={0} marginRight={isBeside && hasPanels ? 1 : 0}>
        {hasPanels && (
          <Panels {...{ attempt, state, focus, task, map, choice }} size={{ width: sideWidth ?? width, height }} />
        )}
      </Box>
      <Box {...FILL} flexDirection="row">
        <Layer hasKeys={focus.pane === 'shell'}>
          <Shells attempt={attempt} state={state} emptyLineKeys={choice?.keys ?? []} />
        </Layer>
        {reading && !isBeside && (
          <Box width={Math.min(Math.floor(width / 2), SIDE_COLUMNS.forPage)}>
            <ReadingPanel attempt={attempt} markdown={reading} focus={focus} />
          </Box>
        )}
      </Box>
    </Box>
  );
}
