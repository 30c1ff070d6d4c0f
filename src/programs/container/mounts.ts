import type { ContainerHandle } from '../../kube/api/node-agent.ts';
import { parseOptions, UsageError } from '../../shell/options.ts';
import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import { humanBytes } from '../host/format.ts';

interface MountLine {
  device: string;
  type: string;
  path: string;
  readOnly: boolean;
}

const DISK = { device: '/dev/vda1', type: 'ext4' };
const MEMORY = { device: 'tmpfs', type: 'tmpfs' };

function mountsOf(container: ContainerHandle): MountLine[] {
  const { securityContext, volumeMounts = [] } = container.spec;
  const volumes = volumeMounts.map(({ name, mountPath, readOnly }) => {
    const { secret, projected, downwardAPI, configMap, emptyDir } =
      container.pod().spec.volumes?.find((volume) => volume.name === name) ?? {};
    const isFromApi = secret ?? projected ?? downwardAPI;
    const medium = isFromApi || emptyDir?.medium === 'Memory' ? MEMORY : DISK;
    return { ...medium, path: mountPath, readOnly: Boolean(readOnly || isFromApi || configMap) };
  });
  const root = {
    device: 'overlay',
    type: 'overlay',
    path: '/',
    readOnly: securityContext?.readOnlyRootFilesystem ?? false,
  };
  // The runtime mounts the shallow paths first.
  return [root, ...volumes.sort((a, b) => a.path.split('/').length - b.path.split('/').length)];
}

/** `mount` and `df`, with which a learner checks a container's volumes. */
export function mountPrograms(container: ContainerHandle, { machines }: ProgramContext): Program[] {
  const mount: Program = {
    name: 'mount',
    run({ args, out }): number {
      if (args.length > 0) throw new UsageError('permission denied');
      for (const { device, path, type, readOnly } of mountsOf(container)) {
        out(`${device} on ${path} type ${type} (${readOnly ? 'ro' : 'rw'},relatime)\n`);
      }
      return 0;
    },
  };
  const df: Program = {
    name: 'df',
    run({ args, files, out }): number {
      const options = parseOptions(args, 'h|human-readable k');
      const machine = machines.get(container.pod().spec.nodeName ?? '');
      const mounts = mountsOf(container);
      const holding = (operand: string): MountLine[] => {
        if (!files.stat(operand)) throw new UsageError(`${operand}: No such file or directory`);
        const around = mounts.filter(({ path }) => `${files.resolve(operand)}/`.startsWith(path.replace(/\/?$/, '/')));
        return around.sort((a, b) => b.path.length - a.path.length).slice(0, 1);
      };
      const amount = (bytes: number): string =>
        options.has('h') ? humanBytes(bytes) : String(Math.ceil(bytes / 1024));
      const rows = (options.operands.length > 0 ? options.operands.flatMap(holding) : mounts).map(
        ({ device, path }) => {
          const { capacity = 0, used = 0 } =
            (device === MEMORY.device ? { ...machine?.memory(), used: 0 } : machine?.disk()) ?? {};
          return [
            device,
            amount(capacity),
            amount(used),
            amount(capacity - used),
            `${Math.ceil((100 * used) / capacity)}%`,
            path,
          ];
        },
      );
      const heading = [
        'Filesystem',
        options.has('h') ? 'Size' : '1K-blocks',
        'Used',
        'Available',
        'Use%',
        'Mounted on',
      ];
      for (const [device = '', size = '', used = '', free = '', share = '', path] of [heading, ...rows]) {
        const amounts = [size, used, free].map((cell) => cell.padStart(9)).join(' ');
        out(`${device.padEnd(20)} ${amounts} ${share.padStart(4)} ${path}\n`);
      }
      return 0;
    },
  };
  return [mount, df];
}
