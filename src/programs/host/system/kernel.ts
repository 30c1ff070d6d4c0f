import { settingLines } from '../../../machine/config-files.ts';
import { KERNEL_RELEASE, type Kernel, MODULES, readKernelSetting, settingPath } from '../../../machine/kernel.ts';
import { reasonOf } from '../../../shell/file-errors.ts';
import { parseOptions } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import { columns, humanBytes } from '../format.ts';
import { fail, forEach, type HostCommand, isRoot, print } from '../host-command.ts';

/** Shows a setting, or changes it where the line has a value. */
function applySetting(io: Invocation, kernel: Kernel, line: string, format: (name: string) => string[]): number {
  const [name, value] = readKernelSetting(line);
  const below = [...kernel.settings.keys()].filter(
    (each) => each === name || (value === undefined && each.startsWith(`${name}.`)),
  );
  if (below.length === 0) return fail(io, `sysctl: cannot stat ${settingPath(name)}: No such file or directory`);
  if (value !== undefined && !isRoot(io)) return fail(io, `sysctl: permission denied on key "${name}"`);
  try {
    if (value !== undefined) kernel.set(name, value);
  } catch (error) {
    return fail(io, `sysctl: setting key "${name}": ${reasonOf(error)}`);
  }
  return print(io, below.sort().flatMap(format));
}

const sysctl: HostCommand = {
  name: 'sysctl',
  run(io, { machine: { kernel } }): number {
    const options = parseOptions(io.args, 'a|all w|write p|load n|values q|quiet system');
    const format = (name: string): string[] =>
      options.has('q') ? [] : [`${options.has('n') ? '' : `${name} = `}${kernel.settings.get(name)}`];
    const apply = (lines: readonly string[]): number =>
      forEach(lines, (line) => applySetting(io, kernel, line, format));
    const load = (path: string): number =>
      io.files.stat(path)
        ? apply(settingLines(io.files, path))
        : fail(io, `sysctl: cannot open "${path}": No such file or directory`);
    if (options.has('a')) return apply([...kernel.settings.keys()].sort());
    if (options.has('p')) return forEach(options.operands.length > 0 ? options.operands : ['/etc/sysctl.conf'], load);
    if (options.has('system')) {
      const paths = kernel.settingFiles().filter((path) => io.files.stat(path));
      if (!options.has('q'))
        print(
          io,
          paths.map((path) => `* Applying ${path} ...`),
        );
      // A key that does not exist is reported here, but is no failure.
      forEach(paths, load);
      return isRoot(io) ? 0 : 1;
    }
    return options.operands.length > 0
      ? apply(options.operands)
      : fail(io, 'usage: sysctl [-a] [-w] [-p FILE] [--system] [name[=value]...]');
  },
  complete: (_, { machine }) => [...machine.kernel.settings.keys()],
};

const modprobe: HostCommand = {
  name: 'modprobe',
  run(io, { machine: { kernel } }): number {
    const options = parseOptions(io.args, 'r|remove a|all');
    const removes = options.has('r');
    if (options.operands.length === 0) return fail(io, 'modprobe: ERROR: missing parameters. See -h.');
    // Without -a, the words after the first are parameters of the module.
    return forEach(options.operands.slice(0, removes || options.has('a') ? undefined : 1), (typed) => {
      const name = typed.replaceAll('-', '_');
      if (!MODULES.has(name))
        return fail(io, `modprobe: FATAL: Module ${typed} not found in directory /lib/modules/${KERNEL_RELEASE}`);
      if (kernel.modules.has(name) !== removes) return 0;
      if (!isRoot(io))
        return fail(
          io,
          `modprobe: ERROR: could not ${removes ? 'remove' : 'insert'} '${name}': Operation not permitted`,
        );
      if (removes && kernel.usersOf(name).length > 0) return fail(io, `modprobe: FATAL: Module ${name} is in use.`);
      if (removes) kernel.unload(name);
      else kernel.load(name);
      return 0;
    });
  },
  complete: () => [...MODULES.keys()],
};

const lsmod: HostCommand = {
  name: 'lsmod',
  run(io, { machine: { kernel } }): number {
    const rows = [...kernel.modules].reverse().map((name) => {
      const users = kernel.usersOf(name);
      return `${name.padEnd(19)} ${String(MODULES.get(name)?.size).padStart(8)}  ${users.length} ${users.join()}`.trimEnd();
    });
    return print(io, ['Module                  Size  Used by', ...rows]);
  },
};

const swapon: HostCommand = {
  name: 'swapon',
  run(io, { machine: { kernel, files } }): number {
    const options = parseOptions(io.args, 'a|all s|summary show');
    const paths = options.has('a') ? kernel.configuredSwaps() : options.operands.map((path) => io.files.resolve(path));
    if (!options.has('a') && paths.length === 0) {
      const rows = [...kernel.swaps].map(([path, size]) => [path, 'file', humanBytes(size), '0B', -2]);
      return print(io, rows.length > 0 ? columns([['NAME', 'TYPE', 'SIZE', 'USED', 'PRIO'], ...rows], 'llrrr') : []);
    }
    return forEach(paths, (path) => {
      const stat = files.stat(path);
      if (!isRoot(io) || !stat)
        return fail(
          io,
          `swapon: cannot open ${path}: ${stat ? 'Permission denied' : 'No such file or directory'}`,
          255,
        );
      kernel.swaps.set(path, stat.size);
      return 0;
    });
  },
};

const swapoff: HostCommand = {
  name: 'swapoff',
  run(io, { machine: { kernel } }): number {
    const options = parseOptions(io.args, 'a|all v|verbose');
    if (!options.has('a') && options.operands.length === 0) return fail(io, 'swapoff: bad usage', 16);
    if (!isRoot(io)) return fail(io, 'swapoff: Not superuser.', 16);
    return forEach(options.has('a') ? [...kernel.swaps.keys()] : options.operands, (path) =>
      kernel.swaps.delete(io.files.resolve(path))
        ? 0
        : fail(io, `swapoff: ${path}: swapoff failed: Invalid argument`, 4),
    );
  },
};

export const KERNEL_COMMANDS = [sysctl, modprobe, lsmod, swapon, swapoff];
