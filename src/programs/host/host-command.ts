import type { Machine } from '../../machine/machine.ts';
import { joinLines } from '../../shell/bytes.ts';
import type { CompletionRequest, Invocation, Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';

export interface Host extends ProgramContext {
  readonly machine: Machine;
}

/** A program that only a machine has. */
export interface HostCommand {
  readonly name: string;
  run(invocation: Invocation, host: Host): number | Promise<number>;
  complete?(request: CompletionRequest, host: Host): string[] | undefined;
}

export function isRoot({ user }: Invocation): boolean {
  return user.uid === 0;
}

/** Prints lines, and gives the status of success. */
export function print(invocation: Invocation, lines: readonly string[]): number {
  invocation.out(joinLines(lines));
  return 0;
}

/** Prints an error, and gives its status. */
export function fail(invocation: Invocation, message: string, status = 1): number {
  invocation.err(`${message}\n`);
  return status;
}

/** Does something for each item, going on after a failure, and gives the worst status. */
export function forEach<Item>(items: readonly Item[], action: (item: Item) => number): number {
  return Math.max(0, ...items.map(action));
}

export function programsOn(host: Host, commands: readonly HostCommand[]): Program[] {
  return commands.map(({ name, run, complete }) => ({
    name,
    async run(invocation): Promise<number> {
      host.machine.services.wake();
      await invocation.settle();
      return run(invocation, host);
    },
    complete: (request) => complete?.(request, host),
  }));
}
