import { accessSync, constants, realpathSync, statSync } from 'node:fs';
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
const TERMINAL_EDITORS = /^(n?vim?|nano|pico|micro|hx|helix|kak|joe|mg|ne|mcedit)$/;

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

/** In lower case, and without an ending such as `.exe`. */
export function nameOf({ file }: EditorCommand): string {
  return path.parse(file).name.toLowerCase();
}

/** Whether it is that program under any name, as `vi` may be a link to `vim.tiny`. */
export function leadsTo({ file }: EditorCommand, program: string): boolean {
  return path.basename(realpathSync(file)).startsWith(program);
}

/** Any other editor may open a window of its own, and then has nothing to show in a pane. */
export function drawsInTerminal(editor: EditorCommand): boolean {
  return TERMINAL_EDITORS.test(nameOf(editor)) || editor.args.includes('-nw');
}
