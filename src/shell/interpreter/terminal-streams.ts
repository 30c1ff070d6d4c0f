import { toText } from '../bytes.ts';
import type { Stream, Terminal } from '../terminal.ts';
import type { Streams } from './context.ts';
import { checkOutputSize, type Sink, terminalSource } from './streams.ts';

/** The streams of one command line, which together write no more than the limit. */
export function terminalStreams(terminal: Terminal, isLimited = true): Streams {
  let written = 0;
  const sink = (stream: Stream): Sink => ({
    isTerminal: terminal.interactive,
    write(content): void {
      written += content.length;
      if (isLimited) checkOutputSize(written);
      if (content.length > 0) terminal.write(toText(content), stream);
    },
  });
  return { stdin: terminalSource(terminal), stdout: sink('stdout'), stderr: sink('stderr') };
}
