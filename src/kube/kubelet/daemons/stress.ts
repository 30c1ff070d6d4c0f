import { SECOND } from '../../../base/clock.ts';
import { parseDuration } from '../../../base/duration.ts';
import { type Daemon, flagValue, type Started } from './daemon.ts';

function bytesOf(size: string): number {
  const [, amount = '0', unit = ''] = /^(\d+)([kmg]?)/i.exec(size) ?? [];
  return Number(amount) * 1024 ** ['', 'k', 'm', 'g'].indexOf(unit.toLowerCase());
}

export const stress: Daemon = {
  names: ['stress', 'stress-ng'],
  ignoresSignals: ({ entrypoint }) => entrypoint?.[0] !== 'stress-ng',
  start(process): Started {
    const option = (...flags: string[]): string | undefined =>
      flags.map((flag) => flagValue(process.args, flag)).find((value) => value !== undefined);
    const cpus = Number(option('--cpu', '-c', '-cpus')) || 0;
    const hogs = Number(option('--vm', '-m')) || 0;
    const load = (Number(option('--cpu-load')) || 100) / 100;
    const hogCpu = option('--vm-hang') === undefined ? 1000 : 20;
    process.print(`${process.name}: info: [1] dispatching hogs: ${cpus} cpu, 0 io, ${hogs} vm, 0 hdd`);
    process.use({
      cpuMillis: cpus * load * 1000 + hogs * hogCpu,
      memoryBytes: hogs * bytesOf(option('--vm-bytes') ?? '256M') + bytesOf(option('-mem-total') ?? '0'),
    });
    const timeout = option('--timeout', '-t');
    if (timeout) process.exit(0, parseDuration(timeout) ?? (Number(timeout) || 0) * SECOND);
    return 'running';
  },
};
