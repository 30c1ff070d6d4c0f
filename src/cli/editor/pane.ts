// Loaded with the first editor. That fails on a system for which no prebuilt pseudo-terminal is installed.
import { constants } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import type { Picture, Size } from '../../ui/host.ts';
import type { Key } from '../../ui/input/key-decoder.ts';
import { ESC } from '../../ui/text/style.ts';
import type { Exit, Launch } from './launch.ts';
import { pictureOf } from './picture.ts';

const CURSOR_KEY = new RegExp(`^${ESC}\\[([A-DHF])$`);

/** A real program on a pseudo-terminal, whose screen is kept by an emulator. */
export class Pane {
  readonly exited: Promise<Exit>;
  /** Keys that came before would be echoed and changed on their way. */
  readonly hasDrawn: Promise<void>;
  readonly #child: IPty;
  readonly #screen: xterm.Terminal;
  #isRunning = true;

  constructor(
    file: string,
    { args, cwd, env }: Launch,
    { columns, rows }: Size,
    onPicture: (picture: Picture) => void,
  ) {
    this.#child = spawn(file, args, {
      name: 'xterm-256color',
      cols: columns,
      rows,
      cwd,
      env: { ...process.env, ...env },
    });
    this.#screen = new xterm.Terminal({ cols: columns, rows, scrollback: 0, allowProposedApi: true, logLevel: 'off' });
    this.#child.onData((data) => this.#screen.write(data));
    // Vim asks its terminal questions.
    this.#screen.onData((answer) => this.#write(answer));
    let shown: Picture | undefined;
    this.#screen.onWriteParsed(() => {
      const picture = pictureOf(this.#screen);
      if (!isDeepStrictEqual(picture, shown)) onPicture(picture);
      shown = picture;
    });
    this.hasDrawn = new Promise((resolve) => this.#screen.onWriteParsed(() => resolve()));
    this.exited = new Promise((resolve) => {
      this.#child.onExit(({ exitCode, signal }) => {
        this.#isRunning = false;
        resolve({
          status: exitCode,
          signal: Object.entries(constants.signals).find(([, each]) => each === signal)?.[0],
        });
      });
    });
  }

  /** Spells the key as the program has asked its terminal to. */
  type({ name, text, sequence }: Key): void {
    const { bracketedPasteMode, applicationCursorKeysMode } = this.#screen.modes;
    if (name === 'paste' && !bracketedPasteMode) this.#write(text.replaceAll('\n', '\r'));
    else this.#write(applicationCursorKeysMode ? sequence.replace(CURSOR_KEY, `${ESC}O$1`) : sequence);
  }

  resize({ columns, rows }: Size): void {
    if (!this.#isRunning || (columns === this.#screen.cols && rows === this.#screen.rows)) return;
    this.#screen.resize(columns, rows);
    this.#child.resize(columns, rows);
  }

  kill(): void {
    if (this.#isRunning) this.#child.kill(process.platform === 'win32' ? undefined : 'SIGKILL');
  }

  #write(data: string): void {
    if (this.#isRunning) this.#child.write(data);
  }
}
