import { runtimeProblem } from '../../kube/kubelet/service/runtime-socket.ts';
import { CONTAINERD_ENDPOINT } from '../../kube/kubelet/service/settings.ts';
import type { Machine } from '../../machine/machine.ts';
import { installedRelease } from '../../machine/packages/binaries.ts';
import { isFolder } from '../../shell/files.ts';
import { flag } from '../command-line/flags.ts';
import { isRoot } from '../host/host-command.ts';
import { KubeadmError } from './kubeadm-error.ts';
import { parseVersion } from './releases.ts';
import type { Session } from './session.ts';

export const IGNORE_FLAG = flag.stringSlice('Checks whose errors become warnings, or `all`.');

/** What a check found wrong, if anything. */
export interface Check {
  name: string;
  problem: string | false | undefined;
  isWarning?: boolean;
}

const dashed = (path: string): string => path.replaceAll('/', '-');

export function fileAvailable({ files }: Machine, path: string): Check {
  return { name: `FileAvailable-${dashed(path)}`, problem: files.stat(path) && `${path} already exists` };
}

export function folderEmpty({ files }: Machine, path: string): Check {
  const isUsed = isFolder(files, path) && files.list(path).length > 0;
  return { name: `DirAvailable-${dashed(path)}`, problem: isUsed && `${path} is not empty` };
}

export function portFree({ processes }: Machine, port: number): Check {
  return { name: `Port-${port}`, problem: processes.listeningOn(port) && `Port ${port} is in use` };
}

function kubeletProblem({ files }: Machine, version: string): string | false {
  const kubelet = installedRelease(files, 'kubelet');
  if (!kubelet)
    return "couldn't get kubelet version: cannot execute 'kubelet --version': executable file not found in $PATH";
  return (
    parseVersion(kubelet).minor > parseVersion(version).minor &&
    `the kubelet version is higher than the control plane version. This is not a supported version skew and may lead to a malfunctional cluster. Kubelet version: "${kubelet.slice(1)}" Control plane version: "${version.slice(1)}"`
  );
}

function runtimeFailure({ machine }: Session, criSocket: string): string | undefined {
  const problem = runtimeProblem(machine, criSocket);
  return problem && `failed to create new CRI runtime service: validate service connection: ${problem}`;
}

/** Up to 1.34, a runtime that does not answer was only warned of. */
function runtimeChecks(session: Session, criSocket: string): Check[] {
  const failure = runtimeFailure(session, criSocket);
  if (parseVersion(session.version).minor >= 35)
    return [{ name: 'CRI', problem: failure && `could not connect to the container runtime: ${failure}` }];
  const warning = "[preflight] WARNING: Couldn't create the interface used for talking to the container runtime";
  if (failure) session.warn('checks.go:1045', `${warning}: ${failure}`);
  return [];
}

/** @param tag The name under which it says what it does. */
export function pullImages(session: Session, tag: string, criSocket = CONTAINERD_ENDPOINT): void {
  session.say(`[${tag}] Pulling images required for setting up a Kubernetes cluster`);
  session.say(`[${tag}] This might take a minute or two, depending on the speed of your internet connection`);
  session.say(`[${tag}] You can also perform this action beforehand using 'kubeadm config images pull'`);
  const failure = runtimeFailure(session, criSocket);
  if (failure) throw new KubeadmError(failure);
}

/** What every node needs. */
export function hostChecks(session: Session, version: string, criSocket: string): Check[] {
  const { machine } = session;
  const { kernel, services } = machine;
  const forwarding = '/proc/sys/net/ipv4/ip_forward';
  return [
    ...runtimeChecks(session, criSocket),
    {
      name: `FileContent-${dashed(forwarding)}`,
      problem: kernel.settings.get('net.ipv4.ip_forward') !== '1' && `${forwarding} contents are not set to 1`,
    },
    { name: 'KubeletVersion', problem: kubeletProblem(machine, version) },
    portFree(machine, 10_250),
    {
      name: 'Swap',
      isWarning: true,
      problem:
        kernel.swaps.size > 0 &&
        'swap is supported for cgroup v2 only. The kubelet must be properly configured to use swap, or disable swap on the node',
    },
    {
      name: 'Service-Kubelet',
      isWarning: true,
      problem:
        services.enablementOf('kubelet') !== 'enabled' &&
        "kubelet service is not enabled, please run 'systemctl enable kubelet.service'",
    },
  ];
}

export function runChecks({ io }: Session, checks: readonly Check[], ignored: readonly string[]): void {
  const isIgnored = (name: string): boolean =>
    ignored.some((each) => ['all', name.toLowerCase()].includes(each.toLowerCase()));
  const errors: string[] = [];
  for (const { name, problem, isWarning } of checks) {
    if (!problem) continue;
    if (isWarning || isIgnored(name)) io.err(`\t[WARNING ${name}]: ${problem}\n`);
    else errors.push(`\t[ERROR ${name}]: ${problem}\n`);
  }
  if (errors.length === 0) return;
  const advice =
    '[preflight] If you know what you are doing, you can make a check non-fatal with `--ignore-preflight-errors=...`';
  io.err(`[preflight] Some fatal errors occurred:\n${errors.join('')}${advice}\n`);
  throw new KubeadmError('preflight checks failed');
}

export function requireRoot(session: Session): void {
  const problem = !isRoot(session.io) && 'user is not running as root';
  runChecks(session, [{ name: 'IsPrivilegedUser', problem }], []);
}
