// The files that run beside a real editor.
import { readFileSync } from 'node:fs';

const read = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

export default function readSupportFiles(): Record<'relay' | 'vimStart' | 'vimFiles' | 'vimCommandLine', string> {
  return {
    relay: read('shell-relay.cjs'),
    vimStart: read('vim/start.vim'),
    vimFiles: read('vim/files.vim'),
    vimCommandLine: read('vim/command-line.vim'),
  };
}
