import type { Invocation } from '../../shell/program.ts';
import type { Call, Command } from '../command-line/command.ts';
import { completeCommandLine } from '../command-line/complete.ts';
import { execute } from '../command-line/execute.ts';
import type { Surface } from '../command-line/surface.ts';
import type { Host, HostCommand } from './host-command.ts';

export interface CobraProgram<Run> {
  root: Command<Run, Host>;
  real: Surface;
  open(io: Invocation, host: Host, call: Call): Run;
  /** The text for a failure that the program reports; undefined for any other. */
  errorText(error: unknown): string | undefined;
  /** The status of such a failure, where that is not 1. */
  statusOf?(error: unknown): number;
}

/** A machine's program with subcommands, flags, help and completion as cobra gives them. */
export function cobraCommand<Run>({ root, real, open, errorText, statusOf }: CobraProgram<Run>): HostCommand {
  return {
    name: root.name,
    async run(io, host): Promise<number> {
      try {
        return await execute({ root, real, open: (call) => open(io, host, call) }, io);
      } catch (error) {
        const text = errorText(error);
        if (text === undefined) throw error;
        io.err(`${text}\n`);
        return statusOf?.(error) ?? 1;
      }
    },
    complete: (request, host) => completeCommandLine(root, request, () => host),
  };
}
