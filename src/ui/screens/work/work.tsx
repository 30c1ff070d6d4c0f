import { Box, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { AttemptState, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import { Layer } from '../../components/layer.tsx';
import { Screen } from '../../components/screen.tsx';
import { useNavigator, useTrainer } from '../../hooks/use-services.ts';
import type { Binding } from '../../input/bindings.ts';
import { useKeyInput, useKeys } from '../../input/use-keys.ts';
import type { Routes } from '../../navigation/routes.ts';
import { visible } from '../../text/visible.ts';
import { routeToResult } from '../report/route.ts';
import { KeyList } from './key-list.tsx';
import { Overview } from './overview.tsx';
import { Room } from './room.tsx';
import { statusOf } from './status.ts';
import { showsShell } from './terminal-pane.tsx';
import { useAttemptState, useTicking } from './use-attempt.ts';
import { wordKeys, wordsToShow } from './words.ts';

declare module '../../navigation/routes.ts' {
  interface Routes {
    work: { attempt: LiveAttempt };
  }
}

/** It covers all but the header, so the countdown stays in sight. */
type Overlay = { kind: 'overview' } | { kind: 'keys'; bindings: Binding[] };

/** Closes the screen when the attempt ends, and leaves the attempt when the screen closes. */
function useEnding(attempt: LiveAttempt, { activity, warning }: AttemptState): void {
  const navigator = useNavigator();
  const { ignoreRestOfRun } = useKeyInput();
  useLayoutEffect(() => () => attempt.leave(), [attempt]);
  useLayoutEffect(() => {
    if (activity.kind !== 'finished' && activity.kind !== 'left') return;
    // A warning that outlasts the attempt says that it could not be saved.
    if (warning) navigator.warn(warning);
    if (activity.kind === 'left') return navigator.back();
    // Time can run out in the middle of a command, whose letters are keys on the result screen.
    if (activity.record.ending?.reason === 'time') ignoreRestOfRun();
    navigator.replace(routeToResult(activity.record));
  }, [activity, warning, navigator, ignoreRestOfRun]);
}

export function WorkScreen({ attempt }: Routes['work']): ReactElement {
  const { curriculum } = useTrainer().bank;
  const { registry } = useKeyInput();
  const state = useAttemptState(attempt);
  const timer = useTicking(attempt);
  const [overlay, setOverlay] = useState<Overlay>();
  const isAtShell = !overlay && showsShell(state.activity);
  useEnding(attempt, state);

  function closeOverview(index = state.current): void {
    setOverlay(undefined);
    if (index !== state.current) attempt.perform(`goto ${index + 1}`);
  }

  const overviewKey: Binding = { keys: ['f3'], does: 'overview', run: () => setOverlay({ kind: 'overview' }) };
  const listKeys = (): void => setOverlay({ kind: 'keys', bindings: registry.bindings() });
  useKeys(
    isAtShell
      ? [
          ...(state.tasks.length > 1 ? [overviewKey] : []),
          ...wordKeys(attempt),
          { keys: ['f1'], does: 'keys', isWayOut: true, run: listKeys },
        ]
      : [],
  );

  return (
    <Screen {...statusOf(state, timer, curriculum)} words={isAtShell ? wordsToShow(state) : []} isFullWidth>
      {state.warning && (
        <Box height={1} flexShrink={0} paddingX={1} backgroundColor="yellow">
          <Text bold color="black" wrap="truncate-end">{`! ${visible(state.warning)}`}</Text>
        </Box>
      )}
      <Layer isShown={!overlay}>
        <Room attempt={attempt} state={state} />
      </Layer>
      {overlay?.kind === 'overview' && <Overview tasks={state.tasks} current={state.current} onClose={closeOverview} />}
      {overlay?.kind === 'keys' && (
        <KeyList words={state.words} bindings={overlay.bindings} onClose={() => setOverlay(undefined)} />
      )}
    </Screen>
  );
}
