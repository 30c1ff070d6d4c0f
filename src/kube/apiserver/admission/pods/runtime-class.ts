import { deepEqual, getKey } from '../../../../base/json.ts';
import type { Pod, PodSpec, Scheduling } from '../../../api/generated/types.ts';
import { type AdmissionPlugin, Denial } from '../../call.ts';

function addScheduling(spec: PodSpec, { nodeSelector, tolerations = [] }: Scheduling): void {
  for (const [key, value] of Object.entries(nodeSelector ?? {})) {
    const own = getKey(spec.nodeSelector, key) ?? value;
    if (own === value) continue;
    throw new Denial(
      `conflict: runtimeClass.scheduling.nodeSelector[${key}] = ${value}; pod.spec.nodeSelector[${key}] = ${own}`,
    );
  }
  if (nodeSelector) spec.nodeSelector = { ...spec.nodeSelector, ...nodeSelector };
  const added = tolerations.filter((toleration) => !spec.tolerations?.some((own) => deepEqual(own, toleration)));
  if (added.length > 0) spec.tolerations = [...(spec.tolerations ?? []), ...added];
}

export const runtimeClass: AdmissionPlugin<Pod> = {
  resources: ['pods'],
  operations: ['create'],
  mutate({ object: { spec }, call }): void {
    const name = spec.runtimeClassName;
    const found = name === undefined ? undefined : call.store.get('runtimeclasses.node.k8s.io', { name });
    if (name !== undefined && !found) throw new Denial(`pod rejected: RuntimeClass "${name}" not found`);
    const overhead = found?.overhead?.podFixed;
    if (spec.overhead && !overhead) {
      throw new Denial('pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead');
    }
    if (spec.overhead && !deepEqual(spec.overhead, overhead)) {
      throw new Denial("pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead");
    }
    if (overhead) spec.overhead = overhead;
    if (found?.scheduling) addScheduling(spec, found.scheduling);
  },
};
