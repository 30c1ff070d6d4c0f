import { klog } from '../../base/klog.ts';
import type { Invocation } from '../../shell/program.ts';
import { commandDefiner } from '../command-line/command.ts';
import type { ParsedCall } from '../command-line/parse-flags.ts';
import { type AccessOptions, ClusterAccess } from './cluster-access.ts';
import { KubectlError } from './errors.ts';

const PROCESS_ID = 4821;

/** One run of kubectl: what a command is handed. */
export class Session extends ClusterAccess {
  readonly io: Invocation;
  /** Such as `kubectl create secret generic`. */
  readonly commandPath: string;
  /** The words that are no flags, and then the flags in their long form. */
  readonly commandLine: string;
  /** The manifests that the command has read, in which a coach may look for the cause of a failure. */
  readonly sources: { name: string; text: string | Error }[] = [];

  constructor(options: AccessOptions, io: Invocation, commandPath: string, call: ParsedCall) {
    super(options);
    this.io = io;
    this.commandPath = commandPath;
    this.commandLine = [commandPath, ...call.args, ...call.spelledOut].join(' ');
  }

  /** Writes a line as Kubernetes' logging library does, which names the line of Go that wrote it. */
  log(severity: 'I' | 'W' | 'E', origin: string, message: string): void {
    this.io.err(`${klog(severity, this.io.now(), PROCESS_ID, origin, message)}\n`);
  }

  /** An error to throw that also points at the command's help. */
  usageError(message: string): KubectlError {
    return new KubectlError(`${message}\nSee '${this.commandPath} -h' for help and examples`);
  }
}

export const defineCommand = commandDefiner<Session, ClusterAccess>();

export type KubectlCommand = ReturnType<typeof defineCommand>;
