import path from 'node:path';
import { shellQuote } from '../../shell/quote.ts';
import { Copies } from './copies.ts';
import { type EditorCommand, leadsTo } from './find-editor.ts';
import type { EditSession, Launch } from './launch.ts';
import { safeNanoSettings } from './safe-settings.ts';
import { serveCommands } from './shell-commands.ts';

const FOR_YAML = ['set tabstospaces', 'set tabsize 2'];
const NO_SUSPENDING = 'unbind ^Z all';

/**
 * The `nano` of macOS is Pico. Both take `-w`, which keeps long lines whole, and `-o`, which confines them to a folder.
 * All other settings are in a file that Pico does not read.
 */
export async function prepareNano(session: EditSession, editor: EditorCommand): Promise<Launch> {
  const { request, options, folder } = session;
  const { kept, notice } = safeNanoSettings('~/.nanorc', request.editor === 'nano' ? (request.startupFile ?? '') : '');
  options.onNotice(notice);
  const settings = [...(options.isSetUpForYaml ? FOR_YAML : []), ...kept, NO_SUSPENDING, ''].join('\n');
  const home = path.dirname(folder.file('home/.nanorc', settings));
  // For root, nano ignores HOME.
  folder.file('home/nano/nanorc', settings);

  const copies = new Copies(session);
  const names = await copies.fill();
  // A confined Pico opens only a full path.
  const files = leadsTo(editor, 'pico') ? names.map((name) => path.join(copies.path, name)) : names;
  const { relay, env } = serveCommands(session, { command: (text) => text, cwd: () => request.cwd });
  const shell = folder.file('shell', `#!/bin/sh\nexec ${shellQuote(relay)} "$@"\n`, 0o700);
  const line = /^\d+$/.test(request.startAt ?? '') ? [`+${request.startAt}`] : [];
  return {
    args: ['-w', '-o', copies.path, ...(request.isReadOnly ? ['-v'] : []), ...line, ...files],
    cwd: copies.path,
    env: { ...env, SHELL: shell, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home },
    finish: () => copies.finish(),
  };
}
