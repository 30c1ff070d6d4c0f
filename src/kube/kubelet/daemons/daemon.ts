import type { Files, User } from '../../../shell/files.ts';
import type { Stream } from '../../../shell/terminal.ts';
import type { Container, Pod } from '../../api/generated/types.ts';
import type { Listener, Usage } from '../../api/node-agent.ts';
import type { Journey } from '../../network/network.ts';
import type { Image } from '../images/image.ts';

/** Reads that cost nothing while the container's disk is still as its image made it. */
export interface FileReader {
  /** Undefined for what is missing or is a folder. */
  read(path: string): string | undefined;
  /** Undefined for what is not a folder. */
  list(path: string): string[] | undefined;
  isPublic(path: string): boolean;
}

/** One run of a daemon. All that it holds is given back when it ends. */
export interface Process {
  readonly name: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly user: User;
  readonly cwd: string;
  readonly pod: Pod;
  readonly spec: Container;
  readonly image: Image;
  readonly hostname: string;
  readonly reader: FileReader;
  files(): Files;
  /** Its own way into the network. One that is not observed draws no random number and shows in no log. */
  journey(isObserved: boolean): Journey;
  now(): number;
  print(line: string, stream?: Stream): void;
  /** False where the port is taken. */
  listen(listener: Listener): boolean;
  /** Tells probes that the answer of a steady listener has changed. */
  announce(): void;
  /** Ends the other daemons of a name in this container, or has them start afresh. */
  signal(name: string, signal: 'reload' | 'stop'): void;
  /** Takes more than the image's idle share. Memory past the limit gets the container killed. */
  use(usage: Partial<Usage>): void;
  /** Called once, however it ends. */
  onEnd(listener: () => void): void;
  exit(status: number, afterMilliseconds?: number): void;
}

/** An exit status; `running`; or `detached` for a program that goes on in the background after returning 0. */
export type Started = number | 'running' | 'detached';

/** A program that acts on events and so needs no shell, which makes it nearly free to keep running. */
export interface Daemon {
  readonly names: readonly string[];
  /** What `ps` shows before its command line. */
  readonly title?: string;
  start(process: Process): Started;
  /** It sets no handler for signals, which a container's first process then does not get. */
  ignoresSignals?(image: Image): boolean;
}

/** The value of the last `--flag value` or `--flag=value`. Go programs take one dash as well as two. */
export function flagValue(args: readonly string[], flag: string): string | undefined {
  const bare = (word: string): string => word.replace(/^--/, '-');
  const index = args.findLastIndex((word) => bare(word).split('=')[0] === bare(flag));
  const word = args[index];
  if (word === undefined) return undefined;
  return word.includes('=') ? word.slice(word.indexOf('=') + 1) : args[index + 1];
}
