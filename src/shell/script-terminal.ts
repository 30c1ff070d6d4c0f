import { SECOND } from '../base/clock.ts';
import { linesOf } from './bytes.ts';
import type { EditResult, LineResult, Stream, Terminal } from './terminal.ts';

/** How long a script watches a command such as `watch` or `get -w`, which a person would end with Ctrl-C. */
const PATIENCE = 10 * SECOND;

/** A terminal at which the lines of a script are typed, one after another. */
export function createScriptTerminal(script: string, write: (text: string, stream: Stream) => void): Terminal {
  const lines = linesOf(script);
  let next = 0;
  let watched = 0;
  return {
    interactive: false,
    write,
    clear(): void {},
    async readLine(): Promise<LineResult> {
      const text = lines[next++];
      watched = 0;
      return text === undefined ? { kind: 'end' } : { kind: 'line', text };
    },
    async edit(): Promise<EditResult> {
      return { kind: 'failed', reason: 'a script has no editor; write the file with a heredoc or sed -i' };
    },
    async page(text): Promise<void> {
      write(text, 'stdout');
    },
    async pause(milliseconds): Promise<'continue' | 'interrupt'> {
      watched += milliseconds;
      if (watched <= PATIENCE) return 'continue';
      watched = 0;
      return 'interrupt';
    },
  };
}
