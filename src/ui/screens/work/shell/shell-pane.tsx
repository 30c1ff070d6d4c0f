import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Completion } from '../../../../shell/terminal.ts';
import type {
  Activity,
  LiveAttempt,
  ReplayProgress,
  ScrollbackLine,
} from '../../../../trainer/attempt/live-attempt.ts';
import { Rows } from '../../../components/rows.tsx';
import { type BoxSize, FILL, useBoxSize } from '../../../hooks/use-box-size.ts';
import { useLatestState } from '../../../hooks/use-latest-state.ts';
import type { Position } from '../../../host.ts';
import type { Binding } from '../../../input/bindings.ts';
import type { Key } from '../../../input/key-decoder.ts';
import { useKeys } from '../../../input/use-keys.ts';
import { viewBuffer } from '../../../line/buffer-view.ts';
import { candidateRows } from '../../../line/completion.ts';
import { editLine } from '../../../line/line-editor.ts';
import { type LineState, newLine } from '../../../line/line-state.ts';
import { styledPrompt } from '../../../text/highlight.ts';
import { inline } from '../../../text/markdown.ts';
import { hang } from '../../../text/rows.ts';
import { accent, alert, bold, dim, inverse } from '../../../text/style.ts';
import { visible } from '../../../text/visible.ts';
import { type ScrollPosition, WrappedScrollback } from './wrapped-scrollback.ts';

interface ShellPaneProps {
  attempt: LiveAttempt;
  activity: Activity;
  scrollback: readonly ScrollbackLine[];
  emptyLineKeys: readonly Binding[];
}

interface Typing {
  line: LineState;
  /** What Tab could not choose between. */
  candidates: string[];
  position: ScrollPosition;
}

const CANDIDATE_ROWS = 20;
const PROGRESS_WIDTH = 20;

function replayLine({ done, total }: ReplayProgress): string {
  const filled = Math.round((PROGRESS_WIDTH * done) / Math.max(1, total, done));
  return `Restoring your work ${accent('█'.repeat(filled))}${dim(`${'░'.repeat(PROGRESS_WIDTH - filled)} Ctrl-C leaves`)} `;
}

function promptOf(activity: Activity, { search }: LineState): string {
  if (search) return `(${search.failed ? 'failed ' : ''}reverse-i-search)\`${visible(search.query)}': `;
  if (activity.kind === 'confirm') return bold('[y/N] ');
  if (activity.kind === 'busy' && activity.replayed) return replayLine(activity.replayed);
  return activity.kind === 'prompt' ? styledPrompt(activity.prompt) : '';
}

/** No more rows than the pane has, among them the cursor's. */
function inputOf(
  activity: Activity,
  line: LineState,
  { width, height }: BoxSize,
): { rows: string[]; cursor: Position } {
  const question = activity.kind === 'confirm' ? hang(`${alert(' ? ')} `, bold(inline(activity.question)), width) : [];
  const prompt = promptOf(activity, line);
  const { rows, cursor } = viewBuffer(line.buffer, (index) => (index === 0 ? prompt : ''), width, height);
  const cursorRow = question.length + cursor.row;
  const first = Math.max(0, cursorRow - height + 1);
  return { rows: [...question, ...rows].slice(first, first + height), cursor: { ...cursor, row: cursorRow - first } };
}

/** The history grows after Enter, once the shell has seen where the command ends. */
function withHistory(line: LineState, history: readonly string[]): LineState {
  const isBehind = line.position === line.history.length && line.history.length !== history.length;
  return isBehind ? { ...line, history: [...history], position: history.length } : line;
}

/** The scrollback and the line being typed. What is typed while a command runs waits, as in a terminal. */
export function ShellPane({ attempt, activity, scrollback, emptyLineKeys }: ShellPaneProps): ReactElement {
  const [box, size] = useBoxSize();
  const [typing, setTyping, latest] = useLatestState<Typing>(() => ({ line: newLine(), candidates: [], position: {} }));
  const { width, height } = size;
  const input = inputOf(activity, typing.line, size);
  const candidates = candidateRows(typing.candidates, width, Math.min(CANDIDATE_ROWS, height - input.rows.length));
  const room = height - input.rows.length - candidates.length;
  const printed = new WrappedScrollback(scrollback, typing.position, width);

  function type(key: Key): void {
    const before = latest();
    const now = attempt.state();
    const completes = now.activity.kind === 'prompt' && now.activity.purpose === 'command';
    const complete = completes ? (text: string): Completion => attempt.complete(text) : undefined;
    const { state, effect, list = [] } = editLine(withHistory(before.line, now.commandHistory), key, complete);
    setTyping({
      line: effect === 'submit' || effect === 'interrupt' ? newLine([], state) : state,
      candidates: list,
      position: { lastCleared: effect === 'clear' ? scrollback.at(-1) : before.position.lastCleared },
    });
    // A paste often ends in a line break, and Enter then adds no empty line.
    if (effect === 'submit') attempt.submit(state.buffer.text.replace(/\n$/, ''));
    else if (effect === 'interrupt') attempt.interrupt(state.buffer.text);
    else if (effect === 'end') attempt.endInput();
  }

  const scroll = (pages: number) => (): void =>
    setTyping({ ...typing, position: printed.scrolled(pages * Math.max(1, room - 1), room) });
  const isLineEmpty = typing.line.buffer.text === '' && !typing.line.search && activity.kind === 'prompt';

  useKeys(
    [
      ...(isLineEmpty ? emptyLineKeys : []),
      {
        keys: ['pageup', 'shift-pageup'],
        menuKey: '[',
        staysInMenu: true,
        does: 'scroll shell back',
        quiet: true,
        run: scroll(-1),
      },
      {
        keys: ['pagedown', 'shift-pagedown'],
        menuKey: ']',
        staysInMenu: true,
        does: 'scroll shell on',
        quiet: true,
        run: scroll(1),
      },
    ],
    { onOther: type },
  );

  return (
    <Box ref={box} {...FILL}>
      {width > 0 &&
        (printed.isScrolled ? (
          <Rows rows={[...printed.window(height - 1), inverse(' Scrolled back: any key returns ')]} />
        ) : (
          <>
            <Rows rows={printed.window(room)} />
            <Rows rows={[...input.rows, ...candidates]} cursor={input.cursor} />
          </>
        ))}
    </Box>
  );
}
