import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { counted } from '../../base/text.ts';
import { CURRENT_RELEASE } from '../../releases/index.ts';
import { bestResults, isSolved } from '../../trainer/review/scores.ts';
import type { Trainer } from '../../trainer/trainer.ts';
import { Menu } from '../components/menu.tsx';
import { Screen } from '../components/screen.tsx';
import { FILL, useBoxSize } from '../hooks/use-box-size.ts';
import { useFresh } from '../hooks/use-fresh.ts';
import { useSelection } from '../hooks/use-selection.ts';
import { useServices } from '../hooks/use-services.ts';
import type { Binding } from '../input/bindings.ts';
import { useKeys } from '../input/use-keys.ts';
import { alert, dim } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { homeEntries } from './home-entries.ts';

const PROBLEMS_SHOWN = 2;

function standingOf({ bank, history }: Trainer): string {
  const attempts = history.finished();
  if (attempts.length === 0)
    return `${counted(bank.questions.length, 'question')} to try. New here? Continue starts the course.`;
  const best = bestResults(attempts);
  const solved = bank.questions.filter(({ id }) => isSolved(best.get(id)));
  return `${solved.length} of ${counted(bank.questions.length, 'question')} solved, in ${counted(attempts.length, 'attempt')}.`;
}

function problemsOf({ bank, history }: Trainer): string[] {
  const problems = [...history.problems(), ...bank.problems].map(visible);
  const more = problems.length - PROBLEMS_SHOWN;
  return more > 0 ? [...problems.slice(0, PROBLEMS_SHOWN), `${more} more, listed under help (?)`] : problems;
}

export function HomeScreen(): ReactElement {
  const { trainer, navigator } = useServices();
  const [{ entries, standing, problems }, refresh] = useFresh(() => ({
    entries: homeEntries(trainer, navigator),
    standing: standingOf(trainer),
    problems: problemsOf(trainer),
  }));
  const selection = useSelection(entries.length);
  const [menuBox, { height }] = useBoxSize();
  const chosen = entries[selection.index];
  const [isDiscarding, setIsDiscarding] = useState(false);

  // An entry that comes or goes moves the others, so the choice starts again from the top.
  const [count, setCount] = useState(entries.length);
  if (count !== entries.length) {
    setCount(entries.length);
    selection.select(0);
  }

  function discard(): void {
    setIsDiscarding(false);
    chosen?.discard?.();
    refresh();
  }

  const discardKeys: Binding[] = [
    { keys: ['y'], does: 'discard it for good', run: discard },
    { keys: ['n', 'escape', 'ctrl-c', 'enter'], does: 'keep it', run: () => setIsDiscarding(false) },
  ];
  const menuKeys: Binding[] = [
    ...selection.keys,
    { keys: ['home', 'pageup'], does: 'first', quiet: true, run: () => selection.select(0) },
    { keys: ['end', 'pagedown'], does: 'last', quiet: true, run: () => selection.select(count - 1) },
    { keys: ['enter'], does: 'open', run: () => chosen?.open() },
    ...(chosen?.discard ? [{ keys: ['x', 'delete'], does: 'discard', run: () => setIsDiscarding(true) }] : []),
    ...entries.flatMap(({ shortcut, label, open }) =>
      shortcut ? { keys: [shortcut], does: label, quiet: true, run: open } : [],
    ),
    { keys: ['?', 'f1'], does: 'help', run: () => navigator.open({ screen: 'help' }) },
    { keys: ['q', 'ctrl-c', 'ctrl-d'], does: 'quit', run: () => navigator.back() },
  ];
  useKeys(isDiscarding ? discardKeys : menuKeys);

  const items = entries.map((entry) =>
    isDiscarding && entry === chosen ? { ...entry, about: 'Discard this unfinished attempt? [y/N]' } : entry,
  );

  return (
    <Screen title="cka-trainer" facts={[dim(`Kubernetes ${CURRENT_RELEASE.version}`)]}>
      <Box {...FILL} paddingTop={1}>
        <Box flexDirection="column" flexShrink={0} marginBottom={1}>
          <Text bold>Practise for the CKA with real kubectl and YAML, on a simulated cluster.</Text>
          <Text dimColor>{standing}</Text>
        </Box>
        <Box ref={menuBox} {...FILL}>
          <Menu items={items} selected={selection.index} height={height} />
        </Box>
        <Box flexShrink={0}>
          <Text>{problems.map((problem) => `${alert('!')} ${problem}`).join('\n')}</Text>
        </Box>
      </Box>
    </Screen>
  );
}
