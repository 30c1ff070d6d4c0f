import { NotSimulated } from '../../base/not-simulated.ts';
import { formatTable } from '../../base/table.ts';
import type { ContainerHandle, ContainerProcess } from '../../kube/api/node-agent.ts';
import { UsageError } from '../../shell/options.ts';
import type { Invocation, Program } from '../../shell/program.ts';

function listing(container: ContainerHandle, { name, args, user }: Invocation): string {
  const others = container.processes();
  const own = { pid: (others.at(-1)?.pid ?? 0) + 6, user: user.name, command: [name, ...args].join(' ') };
  const rows = [...others, own].map(({ pid, user, command }) => [
    String(pid).padStart(5),
    user,
    '0:00',
    command.replace(/\s+/g, ' '),
  ]);
  return formatTable([['PID', 'USER', 'TIME', 'COMMAND'], ...rows], { minWidth: 0, padding: 1 });
}

function named(container: ContainerHandle, args: readonly string[]): ContainerProcess[] {
  const pattern = args.findLast((arg) => !arg.startsWith('-'));
  if (!pattern) throw new UsageError('no matching criteria specified', 2);
  const subject = (command: string): string => (args.includes('-f') ? command : (command.split(' ')[0] ?? ''));
  return container.processes().filter(({ command }) => subject(command).includes(pattern));
}

function signal(processes: readonly ContainerProcess[], args: readonly string[]): number {
  const isHangUp = args.some((arg) => /^(-1|-?(SIG)?HUP)$/.test(arg));
  for (const process of args.includes('-0') ? [] : processes) process.signal(isHangUp ? 'reload' : 'stop');
  return processes.length > 0 ? 0 : 1;
}

export function processPrograms(container: ContainerHandle): Program[] {
  const list = (invocation: Invocation): number => {
    invocation.out(listing(container, invocation));
    if (container.pod().spec.hostPID)
      invocation.err(`${new NotSimulated('hostPID', "for the node's processes, use ssh").message}\n`);
    return 0;
  };
  const findPids = ({ args, out }: Invocation): number => {
    const found = named(container, args);
    for (const { pid } of found) out(`${pid}\n`);
    return found.length > 0 ? 0 : 1;
  };
  const kill = ({ args }: Invocation): number => {
    const processes = args
      .filter((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-s')
      .map((pid) => {
        const found = container.processes().find((process) => String(process.pid) === pid);
        if (!found) throw new UsageError(`can't kill pid ${pid}: No such process`);
        return found;
      });
    return signal(processes, args);
  };
  return [
    { name: 'ps', run: list },
    { name: 'pgrep', run: findPids },
    { name: 'pidof', run: findPids },
    { name: 'kill', run: kill },
    ...['pkill', 'killall'].map((name): Program => ({ name, run: ({ args }) => signal(named(container, args), args) })),
  ];
}
