import { parseOptions } from '../../../shell/options.ts';
import { fail, type HostCommand } from '../host-command.ts';
import { reach, SSH_FAILED } from './remote.ts';
import { logIn } from './session.ts';

const OPTIONS = 'l= p= o= i= t T q n v A 4';

export const ssh: HostCommand = {
  name: 'ssh',
  async run(invocation, host): Promise<number> {
    const [destination, ...rest] = parseOptions(invocation.args, OPTIONS, true).operands;
    if (destination === undefined) return fail(invocation, 'usage: ssh [-l user] [user@]host [command]', SSH_FAILED);
    // Options may follow the destination too.
    const options = parseOptions([...invocation.args.slice(0, -rest.length - 1), ...rest], OPTIONS, true);
    const remote = reach(host, destination, options.value('l') ?? invocation.user.name, options.value('p'));
    if (options.operands.length > 0) {
      const shell = host.openShell({ ...remote, terminal: invocation.terminal });
      return shell.runFor(invocation, options.operands.join(' '), { stdin: !options.has('n') });
    }
    const status = await logIn(invocation, host, remote);
    if (invocation.terminal.interactive && invocation.stdin.isTerminal) {
      invocation.err(`logout\nConnection to ${remote.machine.hostname} closed.\n`);
    }
    return status;
  },
  complete: ({ args }, { machines }) => (args.length === 0 ? [...machines.keys()] : undefined),
};
