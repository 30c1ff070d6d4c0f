import type { Client } from '../../kube/api/client.ts';
import type { Container, PodSpec } from '../../kube/api/generated/types.ts';
import type { ObjectRef } from '../../kube/api/objects.ts';
import { CONTROL_PLANE_ROLE } from '../../programs/kubeadm/cluster/membership.ts';

/** An add-on stays on the control plane, so that it neither takes room on a worker nor goes down with one. */
export function onControlPlane(...containers: Container[]): PodSpec {
  return {
    nodeSelector: { [CONTROL_PLANE_ROLE]: '' },
    tolerations: [{ key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' }],
    containers,
  };
}

export function deployOnControlPlane(
  client: Client,
  metadata: ObjectRef & { labels: Record<string, string> },
  container: Container,
  priorityClassName?: string,
): void {
  const { name, labels } = metadata;
  const spec = { serviceAccountName: name, priorityClassName, ...onControlPlane(container) };
  client.create('serviceaccounts', { metadata });
  client.create('deployments.apps', {
    metadata,
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  });
}
