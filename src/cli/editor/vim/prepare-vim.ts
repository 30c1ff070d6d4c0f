import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { isWithin } from '../../../shell/paths.ts';
import { type EditorCommand, nameOf } from '../find-editor.ts';
import { type EditSession, type Launch, VIM_FOR_YAML } from '../launch.ts';
import { safeVimSettings } from '../safe-settings.ts';
import { NO_SHELL, serveCommands } from '../shell-commands.ts';
import readSupportFiles from '../support-files.data.ts';
import { Mirror } from './mirror.ts';
import { serveFiles } from './serve-files.ts';

const SCRIPTABLE = /^NVIM|IMproved (8\.[1-9]|9|\d\d)(?=.*\+eval)(?=.*\+timers)/s;

/** Neovim, or a vim from 8.1 on that is not the tiny build. */
export async function isScriptableVim(editor: EditorCommand): Promise<boolean> {
  if (!/^[gmn]?vim?$/.test(nameOf(editor))) return false;
  try {
    return SCRIPTABLE.test((await promisify(execFile)(editor.file, ['--version'])).stdout);
  } catch {
    return false;
  }
}

/** Vim runs our scripts in place of the learner's own, and asks the simulated host for every file and command. */
export function prepareVim(session: EditSession): Launch {
  const { request, options, folder, isInPane } = session;
  const mirror = new Mirror(folder.folder('disk'));
  const cwd = mirror.makeFolder(request.cwd);
  serveFiles(session, mirror);
  const { relay, env } = serveCommands(session, {
    // `%` expands to a buffer's real name.
    command: (text) => text.replaceAll(mirror.root, ''),
    cwd: (real) => mirror.simulatedPathOf(real),
  });

  const startupFile = request.editor === 'vim' ? request.startupFile : undefined;
  const vimrc = safeVimSettings('~/.vimrc', startupFile ?? '');
  const commands = safeVimSettings('arguments', request.commands.join('\n'));
  const { secondsLeft } = options;
  const start = {
    root: mirror.root,
    home: mirror.makeFolder(request.home),
    shell: relay.map((word) => `"${word}"`).join(' '),
    noShell: isInPane ? NO_SHELL : 'not simulated: a shell in the editor; use :!COMMAND',
    hasVimrc: startupFile !== undefined,
    settings: [...(options.isSetUpForYaml ? [VIM_FOR_YAML] : []), ...vimrc.kept],
    commands: commands.kept,
    notice: vimrc.notice ?? commands.notice ?? '',
    startAt: request.startAt ?? '',
    isReadOnly: request.isReadOnly,
    endsAt: isInPane || secondsLeft === undefined ? 0 : Math.round(Date.now() / 1000 + secondsLeft),
  };
  folder.file('start.json', JSON.stringify(start));
  const { vimStart, vimFiles, vimCommandLine } = readSupportFiles();
  const script = folder.file('trainer.vim', [vimStart, vimFiles, vimCommandLine].join('\n'));

  const names = [request.path, ...request.otherPaths].filter(Boolean).map((simulated) => {
    const real = mirror.realPathOf(simulated);
    return isWithin(simulated, request.cwd) ? path.relative(cwd, real) || '.' : real;
  });
  return { args: ['--clean', '--noplugin', '-n', '-u', script, '--', ...names], cwd, env };
}
