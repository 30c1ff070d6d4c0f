import { getKey } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import type { ContainerHandle, ContainerProcess } from '../../kube/api/node-agent.ts';
import { UsageError } from '../../shell/options.ts';
import type { Invocation, Program } from '../../shell/program.ts';

interface Column {
  heading: string;
  text(process: Omit<ContainerProcess, 'signal'>): string;
}

const COLUMNS: Record<string, Column> = {
  pid: { heading: 'PID  ', text: ({ pid }) => String(pid).padStart(5) },
  user: { heading: 'USER    ', text: ({ user }) => user.padEnd(8) },
  time: { heading: 'TIME ', text: () => ' 0:00' },
  comm: { heading: 'COMMAND         ', text: ({ command }) => (command.split(/:? /)[0] ?? '').padEnd(16) },
  args: { heading: 'COMMAND', text: ({ command }) => command.replace(/\s+/g, ' ') },
};

function listing(container: ContainerHandle, { name, args, user }: Invocation): string {
  const others = container.processes();
  const own = { pid: (others.at(-1)?.pid ?? 0) + 6, user: user.name, command: [name, ...args].join(' ') };
  const asked = args.includes('-o') ? (args[args.indexOf('-o') + 1] ?? '') : 'pid,user,time,args';
  const columns = asked.split(',').map((field) => {
    const column = getKey(COLUMNS, field);
    if (!column) throw new NotSimulated(`the column ${field} of ps`, `there are ${Object.keys(COLUMNS).join(', ')}`);
    return column;
  });
  const line = (cell: (column: Column) => string): string => `${columns.map(cell).join(' ').trimEnd()}\n`;
  const rows = [...others, own].map((process) => line(({ text }) => text(process)));
  return line(({ heading }) => heading) + rows.join('');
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
