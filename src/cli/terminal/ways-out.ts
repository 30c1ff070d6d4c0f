import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import type { RealTerminal } from './real-terminal.ts';

const ENDING_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const;
const STANDARD_STREAMS = [0, 1, 2];

/** As it exits, Node restores each terminal that is still open, and aborts if that one has hung up. */
function closeHungUp(terminalStreams: readonly number[]): void {
  for (const stream of terminalStreams) if (!isatty(stream)) closeSync(stream);
}

/**
 * Sees to it that however the process ends, `save` is called and the terminal is given back.
 * The promise never resolves; it rejects with an error that nothing caught.
 */
export function guardWaysOut(terminal: RealTerminal, save: () => void): Promise<never> {
  const terminalStreams = STANDARD_STREAMS.filter(isatty);
  let isExiting = false;
  // First in line, because the listener that reports a broken stdout ends the process.
  process.prependOnceListener('exit', () => {
    isExiting = true;
    terminal.giveBack();
    save();
    closeHungUp(terminalStreams);
  });
  function endBy(signal: (typeof ENDING_SIGNALS)[number]): void {
    // Giving back a terminal that has hung up is an error of stdin, which must not cut the saving short.
    if (!isExiting) process.exit(128 + constants.signals[signal]);
  }
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      // Ctrl-C and Ctrl-\ in an editor reach its whole process group, and are not meant for the trainer.
      if (!terminal.isLent || signal === 'SIGTERM' || signal === 'SIGHUP') endBy(signal);
    });
  }
  process.on('SIGTSTP', () => terminal.suspend());
  process.stdin.on('end', () => endBy('SIGHUP')).on('error', () => endBy('SIGHUP'));
  return new Promise((_, reject) => process.on('uncaughtException', reject));
}
