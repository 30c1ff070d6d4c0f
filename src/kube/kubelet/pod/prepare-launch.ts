import { milliOf, unitsOf } from '../../../base/quantity.ts';
import { type Device, ROOT, type User } from '../../../shell/files.ts';
import type { Container, EphemeralContainer, Pod } from '../../api/generated/types.ts';
import { accountsOf } from '../images/bases.ts';
import type { Image } from '../images/image.ts';
import { Disk } from '../runtime/disk.ts';
import type { Launch, UnnumberedProcess } from '../runtime/launch.ts';
import { Log } from '../runtime/log.ts';
import { declaredVariables, expandReferences, runtimeVariables, type Variables } from './environment.ts';
import { hostnameOf, networkFiles } from './network-files.ts';
import { type Sandbox, SetupError } from './sandbox.ts';
import type { Volumes } from './volumes/volumes.ts';

/** As the kubelet names a Pod in its messages: `web_default(uid)`. */
export function podLabel({ metadata: { name, namespace, uid } }: Pod): string {
  return `${name}_${namespace}(${uid})`;
}

export function logFolderOf({ metadata: { name, namespace, uid } }: Pod): string {
  return `/var/log/pods/${namespace}_${name}_${uid}`;
}

function userOf(pod: Pod, spec: Container, image: Image): User {
  const { runAsUser, runAsGroup, runAsNonRoot } = { ...pod.spec.securityContext, ...spec.securityContext };
  const uid = runAsUser ?? image.user?.uid ?? 0;
  if (runAsNonRoot && uid === 0) {
    const cause =
      runAsUser === 0
        ? "container's runAsUser breaks non-root policy"
        : 'container has runAsNonRoot and image will run as root';
    throw new SetupError(`${cause} (pod: "${podLabel(pod)}", container: ${spec.name})`);
  }
  const { fsGroup, supplementalGroups = [] } = pod.spec.securityContext ?? {};
  const groups = fsGroup === undefined ? supplementalGroups : [fsGroup, ...supplementalGroups];
  if (uid === 0) return { ...ROOT, gid: runAsGroup ?? 0, groups };
  const known = accountsOf(image).find((account) => account.uid === uid);
  return {
    name: known?.name ?? String(uid),
    uid,
    gid: runAsGroup ?? known?.uid ?? 0,
    groups,
    home: known ? '/home' : '/',
  };
}

/** `command` replaces the image's entry point and its default arguments; `args` replaces only the arguments. */
function commandLineOf({ command, args }: Container, image: Image, variables: Variables): string[] {
  const expanded = (words: string[] = []): string[] => words.map((word) => expandReferences(word, variables));
  if (command) return [...expanded(command), ...expanded(args)];
  if (!args) return [...(image.entrypoint ?? []), ...(image.command ?? [])];
  const program = image.takesFlags && /^-|:\/\//.test(args[0] ?? '') ? image.command?.slice(0, 1) : undefined;
  // An image that is not in the catalogue may have no entry point, so that its arguments are the command.
  const entrypoint = image.unknown && /^(\/bin\/)?(sh|bash|sleep|echo)$/.test(args[0] ?? '') ? [] : image.entrypoint;
  return [...(entrypoint ?? program ?? []), ...expanded(args)];
}

function neighboursOf(sandbox: Sandbox, { name, targetContainerName }: EphemeralContainer): UnnumberedProcess[] {
  const others = sandbox.running().filter(({ launch }) => launch.spec.name !== name);
  if (!sandbox.pod.spec.shareProcessNamespace) {
    return others.find(({ launch }) => launch.spec.name === targetContainerName)?.processes() ?? [];
  }
  return [{ user: '65535', command: '/pause', signal: () => {} }, ...others.flatMap((run) => run.processes())];
}

/** Its limits, as the kernel shows them. */
function limitFiles({ resources }: Container): Record<string, string> {
  const { memory, cpu } = resources?.limits ?? {};
  return {
    '/sys/fs/cgroup/memory.max': `${unitsOf(memory) || 'max'}\n`,
    '/sys/fs/cgroup/cpu.max': `${milliOf(cpu) * 100 || 'max'} 100000\n`,
  };
}

function processFiles(launch: () => Launch): Record<string, Device> {
  const ended = (words: readonly string[]): string => words.map((word) => `${word}\0`).join('');
  return {
    cmdline: { read: () => ended(launch().argv) },
    environ: { read: () => ended(Object.entries(launch().env).map((pair) => pair.join('='))) },
    'fd/1': { read: () => '', write: (text) => launch().log.write(text, 'stdout') },
    'fd/2': { read: () => '', write: (text) => launch().log.write(text, 'stderr') },
  };
}

/** Throws a SetupError where the container's configuration cannot be put together. */
export function prepareLaunch(
  sandbox: Sandbox,
  volumes: Volumes,
  { spec, image, attempt }: Pick<Launch, 'spec' | 'image' | 'attempt'>,
): Launch {
  const { pod, host, ports, address = '', surroundings } = sandbox;
  const { clock, random } = surroundings;
  const user = userOf(pod, spec, image);
  const variables = declaredVariables(sandbox, volumes, spec);
  const hostname = hostnameOf(sandbox);
  const cwd = spec.workingDir ?? image.workingDir ?? '/';
  const devices = spec.volumeDevices?.map(({ name, devicePath }) => ({ name, mountPath: devicePath })) ?? [];
  const disk = new Disk(clock, {
    image,
    mounts: [...(spec.volumeMounts ?? []), ...devices].map((mount) => volumes.mountFor(mount, variables)),
    readOnly: spec.securityContext?.readOnlyRootFilesystem ?? false,
    workingDir: cwd,
    extraFiles: { ...networkFiles(sandbox), ...limitFiles(spec) },
    firstProcess: processFiles(() => launch),
  });
  const id = random.hex(64);
  const logLink = `${pod.metadata.name}_${pod.metadata.namespace}_${spec.name}-${id}.log`;
  const launch: Launch = {
    id,
    pid: host.machine.processes.nextPid(),
    attempt,
    release: host.release,
    pod: () => sandbox.pod,
    spec,
    image,
    argv: commandLineOf(spec, image, variables),
    env: { ...runtimeVariables(hostname, user.home), ...image.env, ...Object.fromEntries(variables) },
    user,
    cwd,
    hostname,
    address,
    disk,
    ports,
    neighbours: () => neighboursOf(sandbox, spec),
    log: new Log(clock, host.machine.files, `${logFolderOf(pod)}/${spec.name}/${attempt}.log`, logLink),
  };
  return launch;
}
