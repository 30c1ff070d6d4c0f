import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { AttemptState, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import { FILL, useBoxSize } from '../../hooks/use-box-size.ts';
import { useKeys } from '../../input/use-keys.ts';
import { clamp } from '../../text/width.ts';
import { MapPanel } from './map-panel.tsx';
import { TaskPanel } from './task-panel.tsx';
import { showsShell, TerminalPane } from './terminal-pane.tsx';
import { useChoice } from './use-choice.ts';

const SHELL_COLUMNS = 80;
const NARROWEST = 38;
const WIDEST = 60;
/** What a concept question leaves to the shell, which is there for the trainer's words. */
const SHELL_ROWS_UNDER_CHOICE = 4;
const TALLEST_MAP = 14;

/** The task and the live map: beside the shell where there is room, above it where there is not, or folded away. */
export function Room({ attempt, state }: { attempt: LiveAttempt; state: AttemptState }): ReactElement {
  const [box, { width, height }] = useBoxSize();
  const choice = useChoice(attempt, state);
  // Another task starts unfolded.
  const [foldedTask, setFoldedTask] = useState<number>();
  const isFolded = foldedTask === state.current;
  const task = state.tasks[state.current];
  const map = attempt.liveMap();

  const fold = (): void => setFoldedTask(isFolded ? undefined : state.current);
  const foldKey = {
    keys: ['f2'],
    does: isFolded ? 'show task' : 'hide task',
    quiet: !showsShell(state.activity),
    run: fold,
  };
  useKeys(task?.question ? [foldKey] : []);

  const isBeside = !choice && width > SHELL_COLUMNS + NARROWEST;
  const panelWidth = isBeside ? clamp(Math.round(width * 0.3), NARROWEST, WIDEST) : width;
  const half = Math.floor(height / 2);
  // There is room for only one panel above the shell, and the map takes it while it is open.
  const showsTask = width > 0 && task?.question && !isFolded && (isBeside || !map);
  const taskHeightAbove = choice ? height - SHELL_ROWS_UNDER_CHOICE : half;
  const taskHeightBeside = map ? half : height;

  return (
    <Box ref={box} {...FILL} flexDirection={isBeside ? 'row' : 'column'} columnGap={1}>
      {(showsTask || map) && (
        <Box flexDirection="column" flexShrink={0} width={panelWidth} minHeight={map ? Math.min(half, TALLEST_MAP) : 0}>
          {showsTask && (
            <TaskPanel
              key={state.current}
              task={task}
              choice={choice}
              width={panelWidth}
              maxHeight={isBeside ? taskHeightBeside : taskHeightAbove}
            />
          )}
          {map && <MapPanel map={map} />}
        </Box>
      )}
      <Box {...FILL}>
        <TerminalPane
          attempt={attempt}
          activity={state.activity}
          scrollback={state.scrollback}
          emptyLineKeys={choice?.keys ?? []}
        />
      </Box>
    </Box>
  );
}
