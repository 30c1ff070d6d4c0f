import type { Machine } from '../../../machine/machine.ts';
import type { User } from '../../../shell/files.ts';
import type { Invocation } from '../../../shell/program.ts';
import { createScriptTerminal } from '../../../shell/script-terminal.ts';
import type { Terminal } from '../../../shell/terminal.ts';
import type { ShellRequest } from '../../context.ts';
import type { Host } from '../host-command.ts';

async function terminalFor(invocation: Invocation): Promise<Terminal> {
  if (invocation.stdin.isTerminal) return invocation.terminal;
  return createScriptTerminal(await invocation.stdin.read(), (text, stream) =>
    stream === 'stdout' ? invocation.out(text) : invocation.err(text),
  );
}

/** A shell that takes its commands from the terminal until `exit`, or from what is piped in. */
export async function logIn(
  invocation: Invocation,
  host: Host,
  request: Omit<ShellRequest, 'terminal'>,
): Promise<number> {
  const { depth, stdin } = invocation;
  const terminal = await terminalFor(invocation);
  return host.openShell({ ...request, terminal, depth, isPiped: !stdin.isTerminal }).interact();
}

export function userOn(machine: Machine, name: string): User | undefined {
  return machine.users.find((user) => user.name === name);
}
