import { examplePrefixOf } from '../base/example-addresses.ts';
import { Interrupt } from './interpreter/signals.ts';
import type { Download, DownloadRequest, LineResult, Terminal } from './terminal.ts';

export type Downloader = (request: DownloadRequest) => Promise<Download | 'interrupt'>;

const NOT_TYPED: Download = { outcome: 'refused', reason: 'you did not type its address' };

/**
 * Lets a terminal download what was typed at it: an address in any line so far, or one that the running command line
 * puts together from its prefix. A script or an alias that a question left behind therefore downloads nothing.
 */
export function withDownloads(terminal: Terminal, download: Downloader): Terminal {
  let earlier = '';
  let commandLine = '';
  return {
    interactive: terminal.interactive,
    write: (text, stream) => terminal.write(text, stream),
    clear: () => terminal.clear(),
    edit: (request) => terminal.edit(request),
    page: (text) => terminal.page(text),
    pause: (milliseconds) => terminal.pause(milliseconds),
    async readLine(request): Promise<LineResult> {
      const result = await terminal.readLine(request);
      if (request.purpose === 'command') [earlier, commandLine] = [earlier + commandLine, ''];
      if (result.kind === 'line') commandLine += `${result.text}\n`;
      return result;
    },
    async download(request): Promise<Download> {
      const prefix = examplePrefixOf(new URL(request.address));
      const wasTyped = prefix && (commandLine.includes(prefix) || earlier.includes(request.address));
      const result = wasTyped ? await download(request) : NOT_TYPED;
      if (result === 'interrupt') throw new Interrupt();
      return result;
    },
  };
}
