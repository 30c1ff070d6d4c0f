import { fail, type HostCommand } from '../host-command.ts';
import { readOptions } from '../options.ts';
import { reach, SSH_FAILED } from './remote.ts';
import { logIn } from './session.ts';

const OPTIONS = {
  simulated: 'l= p= o= i= t T q n A a C x 4',
  lacking: '6 B b c D E e F f G g I J K k L M m N O P Q R S s V v W w X Y y',
  stopAtOperand: true,
};

export const ssh: HostCommand = {
  name: 'ssh',
  async run(invocation, host): Promise<number> {
    const [destination, ...rest] = readOptions(invocation, OPTIONS).operands;
    if (destination === undefined) return fail(invocation, 'usage: ssh [-l user] [user@]host [command]', SSH_FAILED);
    // Options may follow the destination too.
    const options = readOptions(
      { name: 'ssh', args: [...invocation.args.slice(0, -rest.length - 1), ...rest] },
      OPTIONS,
    );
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
