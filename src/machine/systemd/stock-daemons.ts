import { containerd } from './containerd.ts';
import type { Daemon } from './daemon.ts';

const sshd: Daemon = (run) => {
  run.listen(22, '0.0.0.0');
  run.listen(22, '[::]');
  run.log('Server listening on 0.0.0.0 port 22.');
  run.log('Server listening on :: port 22.');
};

/** `stress --vm N --vm-bytes SIZE` holds memory, which is how a node comes under memory pressure. */
const stress: Daemon = (run) => {
  const line = run.args.join(' ');
  const workers = Number(/(?:--vm|-m)[ =](\d+)/.exec(line)?.[1] ?? 0);
  const [, amount = '256', unit = 'M'] = /--vm-bytes[ =](\d+)([kmg])/i.exec(line) ?? [];
  run.useMemory(workers * Number(amount) * 1024 ** ('KMG'.indexOf(unit.toUpperCase()) + 1));
  run.log(`stress: info: [${run.pid}] dispatching hogs: 0 cpu, 0 io, ${workers} vm, 0 hdd`);
};

/** What the binaries of the stock packages do, until a higher layer defines more. */
export const STOCK_DAEMONS: Readonly<Record<string, Daemon>> = { sshd, containerd, stress };
