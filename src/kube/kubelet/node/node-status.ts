import { SECOND } from '../../../base/clock.ts';
import { compareQuantities, GIBIBYTE, subtractQuantities } from '../../../base/quantity.ts';
import { Random } from '../../../base/random.ts';
import { CPU_COUNT } from '../../../machine/hardware.ts';
import { KERNEL_RELEASE } from '../../../machine/kernel.ts';
import type { Machine } from '../../../machine/machine.ts';
import { OS_NAME } from '../../../machine/ubuntu.ts';
import type { Node, NodeCondition, NodeStatus, NodeSystemInfo } from '../../api/generated/types.ts';
import type { Draft } from '../../api/objects.ts';
import { NO_NETWORK } from '../pod/sandbox.ts';
import type { KubeletProcess } from '../service/kubelet-process.ts';
import type { Kubelet } from './kubelet.ts';

/** How soon a kubelet corrects a status that someone else has written. */
export const STATUS_CHECK_PERIOD = 10 * SECOND;

const PLATFORM = { architecture: 'amd64', operatingSystem: 'linux' };

type Wording = [reason: string, message: string];

const PRESSURE_WORDS: Record<string, { easy: Wording; pressed: Wording }> = {
  MemoryPressure: {
    easy: ['KubeletHasSufficientMemory', 'kubelet has sufficient memory available'],
    pressed: ['KubeletHasInsufficientMemory', 'kubelet has insufficient memory available'],
  },
  DiskPressure: {
    easy: ['KubeletHasNoDiskPressure', 'kubelet has no disk pressure'],
    pressed: ['KubeletHasDiskPressure', 'kubelet has disk pressure'],
  },
  PIDPressure: {
    easy: ['KubeletHasSufficientPID', 'kubelet has sufficient PID available'],
    pressed: ['KubeletHasInsufficientPID', 'kubelet has insufficient PID available'],
  },
};

function condition(type: string, holds: boolean, [reason, message]: Wording): NodeCondition {
  return { type, status: holds ? 'True' : 'False', reason, message };
}

function readyCondition(kubelet: Kubelet): NodeCondition {
  if (!kubelet.isActive()) return condition('Ready', false, ['KubeletNotReady', 'container runtime is down']);
  if (!kubelet.hasNetwork) return condition('Ready', false, ['KubeletNotReady', NO_NETWORK]);
  return condition('Ready', true, ['KubeletReady', 'kubelet is posting ready status']);
}

/** Without their times. */
export function nodeConditions(kubelet: Kubelet): NodeCondition[] {
  const pressures = Object.entries(PRESSURE_WORDS).map(([type, { easy, pressed }]) => {
    const holds = kubelet.pressures.some((pressure) => pressure.condition === type);
    return condition(type, holds, holds ? pressed : easy);
  });
  return [...pressures, readyCondition(kubelet)];
}

function systemInfo(machine: Machine, process: KubeletProcess): NodeSystemInfo {
  const identity = new Random(machine.hostname);
  const runtimeVersion = machine.services.find('containerd')?.version?.split('-')[0] ?? 'Unknown';
  return {
    ...PLATFORM,
    machineID: identity.hex(32),
    systemUUID: identity.uuid(),
    bootID: identity.fork(String(machine.bootedAt)).uuid(),
    kernelVersion: KERNEL_RELEASE,
    osImage: OS_NAME,
    containerRuntimeVersion: `containerd://${runtimeVersion}`,
    kubeletVersion: process.version,
    kubeProxyVersion: '',
  };
}

/** The labels that a kubelet puts back when they are taken off its Node. */
export const PLATFORM_LABELS = {
  'kubernetes.io/arch': PLATFORM.architecture,
  'kubernetes.io/os': PLATFORM.operatingSystem,
};

/** What the kubelet reports besides its conditions. Resources that others have added to the Node stay. */
export function ownStatus(machine: Machine, process: KubeletProcess, old: NodeStatus = {}): NodeStatus {
  const capacity = {
    cpu: String(CPU_COUNT),
    memory: `${machine.memory().capacity / GIBIBYTE}Gi`,
    'ephemeral-storage': `${machine.disk().capacity / GIBIBYTE}Gi`,
    pods: String(process.maxPods),
  };
  const allocatable = Object.entries(capacity).map(([resource, amount]) => {
    const reserved = process.reserved[resource];
    if (!reserved) return [resource, amount];
    return [resource, compareQuantities(amount, reserved) > 0 ? subtractQuantities(amount, reserved) : '0'];
  });
  return {
    addresses: [
      { type: 'InternalIP', address: machine.address },
      { type: 'Hostname', address: machine.hostname },
    ],
    capacity: { ...old.capacity, ...capacity },
    allocatable: { ...old.capacity, ...old.allocatable, ...Object.fromEntries(allocatable) },
    nodeInfo: systemInfo(machine, process),
  };
}

/** The Node that a kubelet registers. */
export function newNode(machine: Machine, process: KubeletProcess): Draft<Node> {
  const name = machine.hostname;
  const labels = {
    'beta.kubernetes.io/arch': PLATFORM.architecture,
    'beta.kubernetes.io/os': PLATFORM.operatingSystem,
    'kubernetes.io/hostname': name,
    ...PLATFORM_LABELS,
    ...process.nodeLabels,
  };
  return { metadata: { name, labels }, spec: { taints: [...process.nodeTaints] }, status: ownStatus(machine, process) };
}
