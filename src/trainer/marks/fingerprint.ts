import type { KubeObject, ResourceKey } from '../../kube/api/objects.ts';
import type { Machine } from '../../machine/machine.ts';
import type { World } from '../../world/world.ts';

/** They follow from other objects, or from the time. */
const DERIVED: readonly ResourceKey[] = ['events', 'endpoints', 'leases.coordination.k8s.io'];
/** Where a host's settings are. A home folder holds a solution's scratch files. */
const SETTINGS_FOLDERS = ['/etc', '/opt', '/usr/lib/systemd', '/var/lib/kubelet/config.yaml'];

function objectsOf({ view }: World): unknown[] {
  const isOwn = ({ metadata }: KubeObject): boolean => !metadata.ownerReferences?.length;
  return view
    .resources()
    .filter((resource) => !DERIVED.includes(resource))
    .sort()
    .flatMap((resource) => view.list(resource).filter(isOwn))
    .map(({ metadata: { namespace, name, labels }, ...fields }) => ({
      namespace,
      name,
      labels,
      ...fields,
      status: null,
    }));
}

function filesAt(machine: Machine, path: string): string[] {
  const { files } = machine;
  const kind = files.linkTarget(path) === undefined ? files.stat(path)?.kind : undefined;
  if (kind === 'folder') return files.list(path).flatMap((name) => filesAt(machine, `${path}/${name}`));
  return kind === 'file' ? [path, files.read(path)] : [];
}

/** Equal for two answers that leave the same objects, settings, services and asked-for files. */
export function fingerprintOf(world: World, task: string): string {
  const named = task.match(/(?<=`)\/[^`\s]+(?=`)/g) ?? [];
  const hosts = [...world.machines.values()].map((machine) => [
    [...SETTINGS_FOLDERS, ...named.filter((path) => path.split('/').length > 2)].map((path) => filesAt(machine, path)),
    machine.services.list().flatMap(({ name }) => (machine.services.isActive(name) ? name : [])),
  ]);
  return JSON.stringify([objectsOf(world), hosts]);
}
