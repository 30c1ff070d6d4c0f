import { getKey } from '../../../base/json.ts';
import { milliOf } from '../../../base/quantity.ts';
import { compareText } from '../../../base/text.ts';
import { isApiError } from '../../../kube/api/errors.ts';
import type { Node, NodeSystemInfo, Pod } from '../../../kube/api/generated/types.ts';
import { addResources, podLimits, podRequests, type ResourceList } from '../../../kube/api/pod-resources.ts';
import { isPodFinished } from '../../../kube/api/pods.ts';
import { formatTaint } from '../../../kube/api/taints.ts';
import { ageOf } from '../printers/columns/column.ts';
import { nodeRolesText } from '../printers/columns/nodes.ts';
import { timedConditionLines } from './conditions.ts';
import { quantityLines } from './containers.ts';
import { eventsSection } from './events.ts';
import {
  type DescribeContext,
  fields,
  indent,
  type Lines,
  labelsAndAnnotations,
  listField,
  listRelated,
  longTime,
  section,
  table,
  UNSET,
} from './layout.ts';

const STANDARD_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];

function leaseLines({ metadata: { name } }: Node, { client }: DescribeContext): Lines {
  try {
    const { spec } = client.get('leases.coordination.k8s.io', { namespace: 'kube-node-lease', name });
    const details = fields({
      HolderIdentity: spec.holderIdentity ?? UNSET,
      AcquireTime: spec.acquireTime ? longTime(spec.acquireTime) : UNSET,
      RenewTime: spec.renewTime ? longTime(spec.renewTime) : UNSET,
    });
    return section('Lease', details);
  } catch (error) {
    if (isApiError(error)) return fields({ Lease: `Failed to get lease: ${error.message}` });
    throw error;
  }
}

function systemLines({ release }: DescribeContext, info: Partial<NodeSystemInfo> = {}): Lines {
  return fields({
    'Machine ID': info.machineID ?? '',
    'System UUID': info.systemUUID ?? '',
    'Boot ID': info.bootID ?? '',
    'Kernel Version': info.kernelVersion ?? '',
    'OS Image': info.osImage ?? '',
    'Operating System': info.operatingSystem ?? '',
    Architecture: info.architecture ?? '',
    'Container Runtime Version': info.containerRuntimeVersion ?? '',
    'Kubelet Version': info.kubeletVersion ?? '',
    'Kube-Proxy Version': release.has('describeWithoutProxyVersion') ? undefined : (info.kubeProxyVersion ?? ''),
  });
}

function usageLines({ status }: Node, pods: Pod[], now: number): Lines {
  const allocatable = status.allocatable ?? status.capacity ?? {};
  const share = (amounts: ResourceList, name: string): string => {
    const whole = milliOf(getKey(allocatable, name));
    const percent = whole === 0 ? 0 : Math.trunc((milliOf(amounts.get(name)) / whole) * 100);
    return `${amounts.get(name) ?? 0} (${percent}%)`;
  };
  const demands = pods.map(({ metadata, spec }) => ({ metadata, sides: [podRequests(spec), podLimits(spec)] }));
  const podRows = demands.map(({ metadata, sides }) => {
    const shares = ['cpu', 'memory'].flatMap((name) => sides.map((side) => share(side, name)));
    const age = ageOf(metadata.creationTimestamp, now);
    return [metadata.namespace, metadata.name, '', ...shares, age].join('\t');
  });
  const totals = [podRequests, podLimits].map((of) => pods.map(({ spec }) => of(spec)).reduce(addResources, new Map()));
  const others = Object.keys(allocatable).filter((name) => name !== 'pods' && !STANDARD_RESOURCES.includes(name));
  const hugePages = others.filter((name) => name.startsWith('hugepages-')).sort();
  const extended = others.filter((name) => !hugePages.includes(name)).sort();
  const totalRows = [
    ...[...STANDARD_RESOURCES, ...hugePages].map((name) => [name, ...totals.map((total) => share(total, name))]),
    ...extended.map((name) => [name, ...totals.map((total) => total.get(name) ?? 0)]),
  ];
  return [
    `Non-terminated Pods:\t(${pods.length} in total)`,
    ...indent([
      'Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge',
      '---------\t----\t\t------------\t----------\t---------------\t-------------\t---',
      ...podRows,
    ]),
    ...section('Allocated resources', [
      '(Total limits may be over 100 percent, i.e., overcommitted.)',
      ...table(['Resource', 'Requests', 'Limits'], totalRows),
    ]),
  ];
}

export function describeNode(node: Node, context: DescribeContext): Lines {
  const { metadata, spec, status } = node;
  const taints = (spec.taints ?? []).toSorted((a, b) => compareText(`${a.effect},${a.key}`, `${b.effect},${b.key}`));
  const pods = listRelated(context, 'pods', undefined, { fieldSelector: `spec.nodeName=${metadata.name}` });
  const running = pods?.filter((pod) => !isPodFinished(pod));
  return [
    ...fields({ Name: metadata.name, Roles: nodeRolesText(node) }),
    ...labelsAndAnnotations(metadata),
    ...fields({ CreationTimestamp: longTime(metadata.creationTimestamp) }),
    ...listField('Taints', taints.map(formatTaint)),
    ...fields({ Unschedulable: spec.unschedulable ?? false }),
    ...leaseLines(node, context),
    ...section('Conditions', timedConditionLines(node.status.conditions, 'lastHeartbeatTime')),
    'Addresses:',
    ...(status.addresses ?? []).map(({ type, address }) => `  ${type}:\t${address}`),
    ...section('Capacity', quantityLines(status.capacity)),
    ...section('Allocatable', quantityLines(status.allocatable)),
    ...section('System Info', systemLines(context, status.nodeInfo)),
    ...fields({ PodCIDR: spec.podCIDR, PodCIDRs: spec.podCIDRs?.join(','), ProviderID: spec.providerID }),
    ...(running ? usageLines(node, running, context.now) : fields({ Pods: 'not authorized' })),
    ...eventsSection(node, context),
  ];
}
