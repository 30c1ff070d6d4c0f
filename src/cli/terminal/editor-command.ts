import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';

export interface EditorCommand {
  file: string;
  args: string[];
}

export interface Platform {
  env: Readonly<Record<string, string | undefined>>;
  isWindows: boolean;
}

/** The value of CKA_TRAINER_EDITOR that asks for the trainer's own editor. */
const BUILT_IN = 'builtin';
const VI_FAMILY = ['vim', 'nvim', 'vi'];

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function locate(name: string, { env, isWindows }: Platform): string | undefined {
  const endings = isWindows && path.extname(name) === '' ? (env.PATHEXT ?? '.EXE;.CMD;.BAT').split(';') : [''];
  const folders = /[/\\]/.test(name) ? ['.'] : (env.PATH ?? '').split(isWindows ? ';' : ':').filter(Boolean);
  return folders.flatMap((folder) => endings.map((ending) => path.resolve(folder, name + ending))).find(isExecutable);
}

/** Reads a value such as `code --wait` or `"C:\Program Files\Vim\vim.exe"`. */
function parse(commandLine: string, platform: Platform): EditorCommand | undefined {
  const words = (commandLine.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
  const [name, ...args] = words;
  const file = name === undefined ? undefined : locate(name, platform);
  return file === undefined ? undefined : { file, args };
}

/** The editor that was asked for by name comes before $VISUAL and $EDITOR, since the exam has vim and nano. */
export function findEditor(asked: string, platform: Platform): EditorCommand | undefined {
  const { CKA_TRAINER_EDITOR: chosen, VISUAL, EDITOR } = platform.env;
  if (chosen === BUILT_IN) return undefined;
  const choices = [chosen, ...(asked === 'nano' ? ['nano'] : VI_FAMILY), VISUAL, EDITOR];
  return choices.map((choice) => parse(choice ?? '', platform)).find((command) => command !== undefined);
}

/** Vim's status line shows the countdown, since vim covers the trainer's. */
function vimCountdown(endsAtSeconds: number): string[] {
  const left = `max([0,${endsAtSeconds}-localtime()])`;
  const status = `%t %m%=%l,%c   %{printf('%d:%02d',${left}/60,${left}%60)} left `;
  return [
    '-c',
    `silent! let &statusline="${status}" | silent! set laststatus=2`,
    '-c',
    "silent! call timer_start(1000, {-> execute('let &ro=&ro')}, {'repeat': -1})",
  ];
}

/** Two-space indents for the editors that we know. Modelines are off because a question's file is only data. */
export function settingsFor(editor: EditorCommand, endsAtSeconds: number | undefined): string[] {
  const name = path.parse(editor.file).name.toLowerCase();
  if (name === 'nano') return ['-E', '-T', '2'];
  // A `vi` that is not vim takes no options of vim's.
  if (!/^n?vim/.test(name)) return [];
  const countdown = endsAtSeconds === undefined ? [] : vimCountdown(endsAtSeconds);
  const indents = 'set nomodeline expandtab tabstop=2 softtabstop=2 shiftwidth=2';
  return ['-n', '--cmd', 'set nomodeline', '-c', indents, ...countdown];
}
