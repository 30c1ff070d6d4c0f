import type { Machine } from '../../../machine/machine.ts';
import type { Options } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';

export interface VerbCall {
  invocation: Invocation;
  machine: Machine;
  options: Options;
  /** Without `.service`. */
  names: string[];
}

/** A subcommand of systemctl. */
export type Verb = (call: VerbCall) => number | Promise<number>;

export function warnIfStale({ invocation, machine }: VerbCall, name: string): void {
  if (!machine.services.needsReload(name)) return;
  invocation.err(
    `Warning: The unit file, source configuration file or drop-ins of ${name}.service changed on disk. Run 'systemctl daemon-reload' to reload units.\n`,
  );
}

export const adviceFor = (name: string): string =>
  `See system logs and 'systemctl status ${name}.service' for details.`;
