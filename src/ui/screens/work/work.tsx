import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { AttemptState, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import { Layer } from '../../components/layer.tsx';
import { Rows } from '../../components/rows.tsx';
import { Screen } from '../../components/screen.tsx';
import { useNavigator, useTerminalSize, useTrainer } from '../../hooks/use-services.ts';
import type { Binding } from '../../input/bindings.ts';
import { useKeyInput, useKeys } from '../../input/use-keys.ts';
import type { Routes } from '../../navigation/routes.ts';
import { alert } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { fit } from '../../text/width.ts';
import { goOnAfterLesson } from '../course/open-step.ts';
import { routeToResult } from '../report/route.ts';
import { KeyList } from './key-list.tsx';
import { KeyMenu, MENU_KEY } from './key-menu.tsx';
import { Overview } from './overview.tsx';
import { Room } from './room.tsx';
import { activityOnShow, showsShell } from './shell/terminal-pane.tsx';
import { PagePrompt } from './side/page-prompt.tsx';
import { statusOf } from './status.ts';
import { useAttemptState, useTicking } from './use-attempt.ts';
import { CopyContext, useClipboard } from './use-clipboard.ts';
import { useFocus } from './use-focus.ts';
import { wordKeys, wordsToShow } from './words.ts';

/** It covers all but the header, so the countdown stays in sight. */
type Overlay = { kind: 'overview' } | { kind: 'keys'; bindings: Binding[] };

/** Closes the screen when the attempt ends, and leaves the attempt when the screen closes. */
function useEnding(attempt: LiveAttempt, { activity, warning, lesson, round }: AttemptState): void {
  const navigator = useNavigator();
  const trainer = useTrainer();
  const endedLesson = lesson?.isOver ? lesson.id : undefined;
  const endedRound = activity.kind === 'left' && round?.results.length ? round : undefined;
  const { ignoreRestOfRun } = useKeyInput();
  useLayoutEffect(() => () => attempt.leave(), [attempt]);
  useLayoutEffect(() => {
    if (activity.kind !== 'finished' && activity.kind !== 'left') return;
    // A warning that outlasts the attempt says that it could not be saved.
    if (warning) navigator.warn(warning);
    if (endedLesson) return goOnAfterLesson(endedLesson, trainer, navigator);
    if (endedRound) {
      ignoreRestOfRun();
      return navigator.replace({ screen: 'reflexResult', round: endedRound });
    }
    if (activity.kind === 'left') return navigator.back();
    // Time can run out in the middle of a command, whose letters are keys on the result screen.
    if (activity.record.ending?.reason === 'time') ignoreRestOfRun();
    navigator.replace(routeToResult(activity.record));
  }, [activity, warning, endedLesson, endedRound, trainer, navigator, ignoreRestOfRun]);
}

export function WorkScreen({ attempt }: Routes['work']): ReactElement {
  const { curriculum } = useTrainer().bank;
  const { columns } = useTerminalSize();
  const { registry } = useKeyInput();
  const state = useAttemptState(attempt);
  const timer = useTicking(attempt);
  const focus = useFocus(attempt, state);
  const clipboard = useClipboard();
  const [overlay, setOverlay] = useState<Overlay>();
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const shell = state.shells.find(({ number }) => number === state.currentShell);
  const isAtShell = focus.pane === 'shell' && showsShell(activityOnShow(shell, state.activity));
  useEnding(attempt, state);

  function closeOverview(index = state.current): void {
    setOverlay(undefined);
    if (index !== state.current) attempt.perform(`goto ${index + 1}`);
  }

  // The foot of the screen needs the room for the keys of a concept question.
  const isChoosing = state.tasks[state.current]?.choice !== undefined;
  const atShell = (key: string): string[] => (isAtShell ? [key] : []);
  const showOverview = (): void => setOverlay({ kind: 'overview' });
  const listKeys = (): void => setOverlay({ kind: 'keys', bindings: registry.allBindings() });
  const keys: Binding[] = [
    { keys: [MENU_KEY], does: 'menu', isWayOut: isAtShell, run: () => setIsMenuOpen(true) },
    ...wordKeys(attempt, state, isAtShell),
    ...(state.tasks.length > 1 && !state.round
      ? [{ keys: atShell('f3'), menuKey: 'o', does: 'overview', quiet: true, run: showOverview }]
      : []),
    ...focus.keys,
    ...clipboard.keys,
    { keys: atShell('f1'), menuKey: '?', does: 'keys', quiet: !isAtShell || isChoosing, run: listKeys },
  ];
  useKeys(overlay ? [] : keys);

  return (
    <Screen
      {...statusOf(state, timer, curriculum)}
      words={isAtShell && !overlay && !isMenuOpen ? wordsToShow(state) : []}
      isFullWidth
    >
      {state.warning && <Rows rows={[alert(fit(` ! ${visible(state.warning)}`, columns))]} />}
      <Layer isShown={!overlay}>
        <CopyContext value={clipboard.copy}>
          <Room attempt={attempt} state={state} focus={focus} />
        </CopyContext>
        {focus.pane === 'pagePrompt' && <PagePrompt attempt={attempt} focus={focus} />}
      </Layer>
      {isMenuOpen && <KeyMenu onClose={() => setIsMenuOpen(false)} />}
      {overlay?.kind === 'overview' && <Overview tasks={state.tasks} current={state.current} onClose={closeOverview} />}
      {overlay?.kind === 'keys' && (
        <KeyList words={state.words} bindings={overlay.bindings} onClose={() => setOverlay(undefined)} />
      )}
    </Screen>
  );
}
