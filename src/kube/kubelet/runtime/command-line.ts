import { posix } from 'node:path';
import { DAY, HOUR, MINUTE, SECOND } from '../../../base/clock.ts';
import { shellQuote } from '../../../shell/quote.ts';
import type { Launch } from './launch.ts';

const SHELLS = ['sh', 'bash', 'ash', 'dash'];
const PROGRAM_FOLDER = /^(\/usr(\/local)?)?\/s?bin\/(?=[^/]+$)/;
const PLAIN_WORDS = /^[\w ./=:+-]+$/;
const IDLE_LOOP = /^while (true|:) ?; ?do sleep \d+ ?; ?done;?$/;
const BUSY_LOOP =
  /^(while (true|:) ?; ?do (:|true) ?; ?done;?|yes ?> ?\/dev\/null|dd if=\/dev\/\w+ of=\/dev\/null( bs=\w+)?|(md5|sha1|sha256)sum \/dev\/(zero|urandom))$/;
const SLEEP_UNITS = { '': SECOND, s: SECOND, m: MINUTE, h: HOUR, d: DAY };

/** `/bin/sleep` is `sleep`; a path elsewhere stays as it is. */
export function commandName(word: string): string {
  return word.replace(PROGRAM_FOLDER, '');
}

export function programName(argv: readonly string[]): string {
  return posix.basename(argv[0] ?? '');
}

/** A shell with no script, which reads its commands from its input. */
export function isBareShell(argv: readonly string[]): boolean {
  return SHELLS.includes(programName(argv)) && argv.slice(1).every((word) => /^-[il]+$/.test(word));
}

function inlineScript(argv: readonly string[]): string | undefined {
  const [, flags = '', script] = argv;
  if (argv.length !== 3 || !SHELLS.includes(programName(argv)) || !/^-[eux]*c[eux]*$/.test(flags)) return undefined;
  const options = flags.replace('c', '');
  return options === '-' ? script : `set ${options}\n${script}`;
}

/** The command that `sh -c` would run, where the script is no more than one command of plain words. */
export function unwrapped(argv: readonly string[]): readonly string[] {
  const script = inlineScript(argv)?.trim() ?? '';
  if (IDLE_LOOP.test(script)) return ['sleep', 'infinity'];
  return PLAIN_WORDS.test(script) ? script.replace(/^exec /, '').split(/ +/) : argv;
}

/** One of the usual ways to keep a core busy for ever. */
export function isBusyLoop(argv: readonly string[]): boolean {
  return BUSY_LOOP.test((inlineScript(argv) ?? argv.join(' ')).trim());
}

/** How long a command that does nothing but wait takes; undefined for any other. */
export function idleTime([command = '', ...args]: readonly string[]): number | undefined {
  const line = [commandName(command), ...args].join(' ');
  if (/^(sleep inf(inity)?|tail -f \/dev\/null)$/.test(line)) return Number.POSITIVE_INFINITY;
  const [, amount, unit = ''] = /^sleep (\d+)([smhd]?)$/.exec(line) ?? [];
  if (amount === undefined || args.length !== 1) return undefined;
  return Number(amount) * SLEEP_UNITS[unit as keyof typeof SLEEP_UNITS];
}

export function scriptOf(argv: readonly string[]): string {
  const [command = '', ...args] = argv;
  // A shell names itself in its errors as it was called.
  return shellQuote([SHELLS.includes(commandName(command)) ? command : commandName(command), ...args]);
}

/** What runc says of a program that is not there, or may not be run. */
export function missingProgram({ disk, cwd }: Launch, command: string): string {
  const onPath = 'executable file not found in $PATH';
  const byPath = disk.open().stat(posix.resolve(cwd, command))
    ? 'permission denied'
    : `stat ${command}: no such file or directory`;
  return `exec: ${JSON.stringify(command)}: ${command.includes('/') ? byPath : onPath}`;
}

/** What containerd says when the first process of a container does not start. */
export function failedCreate(cause: string): string {
  const context = 'failed to create containerd task: failed to create shim task: OCI runtime create failed';
  return `${context}: runc create failed: unable to start container process: ${cause}: unknown`;
}

/** What containerd says when it is to run a missing program in a running container. */
export function failedExec(launch: Launch, command: string): string {
  const context = `failed to exec in container: failed to start exec "${launch.id}": OCI runtime exec failed`;
  return `${context}: exec failed: unable to start container process: ${missingProgram(launch, command)}: unknown`;
}
