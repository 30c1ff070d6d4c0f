import { CPU_COUNT } from '../../../machine/hardware.ts';
import { reasonOf } from '../../../shell/file-errors.ts';
import { parseOptions } from '../../../shell/options.ts';
import { columns, humanBytes } from '../format.ts';
import { fail, type HostCommand, print } from '../host-command.ts';

const df: HostCommand = {
  name: 'df',
  run(io, { machine }): number {
    const options = parseOptions(io.args, 'h|human-readable k m T|print-type');
    const missing = options.operands.find((path) => !io.files.stat(path));
    if (missing) return fail(io, `df: ${missing}: No such file or directory`);
    const { capacity, used, available } = machine.disk();
    const isHuman = options.has('h');
    const amount = (bytes: number): string | number =>
      isHuman ? humanBytes(bytes) : Math.ceil(bytes / 1024 ** (options.has('m') ? 2 : 1));
    const typed = (cell: string): string[] => (options.has('T') ? [cell] : []);
    const sizes = isHuman
      ? [' Size', ' Used', 'Avail']
      : [options.has('m') ? '1M-blocks' : '1K-blocks', 'Used', 'Available'];
    const rows = [
      ['Filesystem    ', ...typed('Type'), ...sizes, 'Use%', 'Mounted on'],
      [
        '/dev/vda1',
        ...typed('ext4'),
        ...[capacity, used, available].map(amount),
        `${Math.ceil((100 * used) / capacity)}%`,
        '/',
      ],
    ];
    return print(io, columns(rows, `l${typed('l').join()}rrrr`));
  },
};

const free: HostCommand = {
  name: 'free',
  run(io, { machine }): number {
    const options = parseOptions(io.args, 'h|human b|bytes k|kibi m|mebi g|gibi');
    const power = ['b', 'k', 'm', 'g'].findIndex((unit) => options.has(unit));
    const amount = (bytes: number): string => {
      if (options.has('h')) return bytes < 1024 ? `${bytes}B` : `${humanBytes(bytes)}i`;
      return String(Math.floor(bytes / 1024 ** (power < 0 ? 1 : power)));
    };
    const line = (label: string, cells: string[]): string =>
      label.padEnd(8) + cells.map((cell) => cell.padStart(12)).join('');
    const { capacity, used, available } = machine.memory();
    const swap = machine.kernel.swapBytes();
    return print(io, [
      line('', ['total', 'used', 'free', 'shared', 'buff/cache', 'available']),
      line('Mem:', [capacity, used, available, 0, 0, available].map(amount)),
      line('Swap:', [swap, 0, swap].map(amount)),
    ]);
  },
};

const fallocate: HostCommand = {
  name: 'fallocate',
  run(io): number {
    const options = parseOptions(io.args, 'l|length=');
    const [path] = options.operands;
    const [, amount, unit = '', suffix] = /^(\d+(?:\.\d+)?)(?:([KMGT])(iB|B)?)?$/i.exec(options.value('l') ?? '') ?? [];
    if (!path) return fail(io, 'fallocate: no filename specified');
    if (!amount) return fail(io, 'fallocate: invalid length value specified');
    const power = unit ? 'KMGT'.indexOf(unit.toUpperCase()) + 1 : 0;
    try {
      io.files.allocate(path, Math.floor(Number(amount) * (suffix === 'B' ? 1000 : 1024) ** power));
      return 0;
    } catch (error) {
      return fail(io, `fallocate: fallocate failed: ${reasonOf(error)}`);
    }
  },
};

const nproc: HostCommand = { name: 'nproc', run: (io) => print(io, [String(CPU_COUNT)]) };

export const RESOURCE_COMMANDS = [df, free, fallocate, nproc];
