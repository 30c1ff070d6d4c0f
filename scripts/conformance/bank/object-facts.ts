import type { Node, Service } from '../../../src/kube/api/generated/types.ts';
import { hasCondition, type KubeObject, keyOf, type ObjectOf } from '../../../src/kube/api/objects.ts';
import { type Facts, listed } from './facts.ts';
import { podFacts, SYSTEM_NAMESPACE, staticPodFlags } from './pod-facts.ts';

/** The resources that are observed, and their API versions. */
export const OBSERVED = {
  nodes: 'v1',
  namespaces: 'v1',
  pods: 'v1',
  services: 'v1',
  persistentvolumes: 'v1',
  persistentvolumeclaims: 'v1',
  'deployments.apps': 'apps/v1',
  'statefulsets.apps': 'apps/v1',
  'daemonsets.apps': 'apps/v1',
  'jobs.batch': 'batch/v1',
  'endpointslices.discovery.k8s.io': 'discovery.k8s.io/v1',
  'poddisruptionbudgets.policy': 'policy/v1',
  'certificatesigningrequests.certificates.k8s.io': 'certificates.k8s.io/v1',
} as const;

export type Observed = keyof typeof OBSERVED;
export type Lister = <Key extends Observed>(resource: Key) => readonly ObjectOf<Key>[];

function nodeFacts({ metadata, spec, status }: Node): Facts {
  // The network add-on, which only the simulator has, sets NetworkUnavailable.
  const conditions = (status.conditions ?? []).filter(({ type }) => type !== 'NetworkUnavailable');
  const labels = Object.entries(metadata.labels ?? {});
  return {
    [`node ${metadata.name} conditions`]: listed(conditions.map(({ type, status }) => `${type}=${status}`)),
    [`node ${metadata.name} taints`]: listed((spec.taints ?? []).map((t) => `${t.key}=${t.value ?? ''}:${t.effect}`)),
    [`node ${metadata.name} room for Pods`]: status.capacity?.pods ?? '',
    ...Object.fromEntries(labels.map(([key, value]) => [`node ${metadata.name} label ${key}`, value])),
  };
}

function endpointsOf({ metadata }: Service, list: Lister): string {
  const slices = list('endpointslices.discovery.k8s.io').filter(
    (slice) =>
      slice.metadata.namespace === metadata.namespace &&
      slice.metadata.labels?.['kubernetes.io/service-name'] === metadata.name,
  );
  const ready = slices.flatMap(({ endpoints, ports }) =>
    (endpoints ?? [])
      .filter(({ conditions }) => conditions?.ready !== false)
      .map(() => (ports ?? []).map(({ port, protocol }) => `${port}/${protocol}`).sort()),
  );
  return listed(ready.map((ports) => ports.join('+') || 'no port'));
}

export function objectFacts(list: Lister): Facts {
  function factsOf<Key extends Observed>(word: string, resource: Key, say: (object: ObjectOf<Key>) => string): Facts {
    const subjectOf = (object: KubeObject): string => `${word} ${keyOf(object.metadata)}`;
    return Object.fromEntries(list(resource).map((object) => [subjectOf(object), say(object)]));
  }
  const facts: Facts = Object.assign(
    {},
    ...list('nodes').map(nodeFacts),
    podFacts(list('pods')),
    staticPodFlags(list('pods').filter(({ metadata }) => metadata.namespace === SYSTEM_NAMESPACE)),
    factsOf('namespace', 'namespaces', ({ status }) => status.phase ?? ''),
    factsOf('ready endpoints', 'services', (service) => endpointsOf(service, list)),
    factsOf('volume', 'persistentvolumes', ({ status }) => status.phase ?? ''),
    factsOf('claim', 'persistentvolumeclaims', ({ spec, status }) => `${status.phase} ${spec.volumeName ?? ''}`.trim()),
    factsOf('deployment', 'deployments.apps', ({ status }) => {
      const failure = hasCondition(status, 'ReplicaFailure') ? ', ReplicaFailure' : '';
      return `${status.updatedReplicas ?? 0} up to date, ${status.availableReplicas ?? 0} available${failure}`;
    }),
    factsOf(
      'statefulset',
      'statefulsets.apps',
      ({ status }) => `${status.updatedReplicas ?? 0} up to date, ${status.readyReplicas ?? 0} ready`,
    ),
    factsOf(
      'daemonset',
      'daemonsets.apps',
      ({ status }) => `${status.numberReady} of ${status.desiredNumberScheduled}`,
    ),
    factsOf('job', 'jobs.batch', ({ status }) => listed((status.conditions ?? []).map(({ type }) => type))),
    factsOf('budget', 'poddisruptionbudgets.policy', ({ status }) => `allows ${status.disruptionsAllowed}`),
    factsOf('signing request', 'certificatesigningrequests.certificates.k8s.io', ({ status }) =>
      listed([...(status.conditions ?? []).map(({ type }) => type), ...(status.certificate ? ['Issued'] : [])]),
    ),
  );
  const isShared = (subject: string): boolean =>
    !/^daemonset kube-system\/calico-node|^signing request csr-/.test(subject);
  return Object.fromEntries(Object.entries(facts).filter(([subject]) => isShared(subject)));
}
