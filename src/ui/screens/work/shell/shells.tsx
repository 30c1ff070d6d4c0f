import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { AttemptState, LiveAttempt, ShellState } from '../../../../trainer/attempt/live-attempt.ts';
import { Layer } from '../../../components/layer.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { FILL, useBoxSize } from '../../../hooks/use-box-size.ts';
import type { Binding } from '../../../input/bindings.ts';
import { useKeys } from '../../../input/use-keys.ts';
import { accent, bold, dim } from '../../../text/style.ts';
import { visible } from '../../../text/visible.ts';
import { truncate, widthOf } from '../../../text/width.ts';
import { TerminalPane } from './terminal-pane.tsx';

interface ShellsProps {
  attempt: LiveAttempt;
  state: AttemptState;
  emptyLineKeys: readonly Binding[];
}

/** The rows that each shell needs for them to be stacked: by default, and when the learner has asked for it. */
const ROOMY_SHELL = 12;
const SMALLEST_SHELL = 3;
/** What brackets and gaps take of a tab's width. */
const TAB_FRAME = 3;

/** A shell is named by what it runs, or else by the host that it is on. */
function nameOf({ number, command, activity }: ShellState, width: number): string {
  const host = activity.kind === 'prompt' ? /@([^\s:]+):/.exec(activity.prompt)?.[1] : undefined;
  return truncate(`${number} ${visible(command?.split('\n', 1)[0] ?? host ?? 'shell')}`, width - TAB_FRAME);
}

function ShellTitle({ name, isCurrent, width }: { name: string; isCurrent: boolean; width: number }): ReactElement {
  const rule = '─'.repeat(Math.max(0, width - widthOf(name) - TAB_FRAME));
  return (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate-end">{isCurrent ? accent(`${bold(`[${name}]`)} ${rule}`) : dim(` ${name}  ${rule}`)}</Text>
    </Box>
  );
}

/** The open shells: as tabs, or one under another where there is room. */
export function Shells({ attempt, state, emptyLineKeys }: ShellsProps): ReactElement {
  const { shells, currentShell, layout } = state;
  const [box, { width, height }] = useBoxSize();
  const areSeveral = shells.length > 1;
  const rowsNeeded = shells.length * (layout.shells === 'stacked' ? SMALLEST_SHELL : ROOMY_SHELL);
  const areStacked = areSeveral && layout.shells !== 'tabs' && height >= rowsNeeded;

  // A pane outlives its shell, because the same shell of another task may have an editor open in it.
  const [panes, setPanes] = useState(1);
  const highest = Math.max(...shells.map(({ number }) => number));
  if (highest > panes) setPanes(highest);

  const restack = (): void => attempt.setLayout({ ...layout, shells: areStacked ? 'tabs' : 'stacked' });
  useKeys(
    areSeveral
      ? [
          {
            keys: [],
            menuKey: 's',
            does: areStacked ? 'shells as tabs' : 'stack the shells',
            quiet: true,
            run: restack,
          },
        ]
      : [],
  );

  function paneOf(number: number): ReactElement {
    const shell = shells.find((each) => each.number === number);
    const isCurrent = number === currentShell;
    return (
      <Layer key={number} isShown={isCurrent || (areStacked && shell !== undefined)} hasKeys={isCurrent}>
        {areStacked && shell && <ShellTitle name={nameOf(shell, width)} isCurrent={isCurrent} width={width} />}
        <TerminalPane
          attempt={attempt}
          shell={shell}
          activity={isCurrent ? state.activity : undefined}
          emptyLineKeys={emptyLineKeys}
        />
      </Layer>
    );
  }

  return (
    <Box ref={box} {...FILL}>
      {areSeveral && !areStacked && (
        <Tabs
          names={shells.map((shell) => nameOf(shell, Math.floor(width / shells.length)))}
          current={shells.findIndex(({ number }) => number === currentShell)}
        />
      )}
      {Array.from({ length: panes }, (_, index) => paneOf(index + 1))}
    </Box>
  );
}
