import type { Deployment } from '../../api/generated/types.ts';
import type { KubeObject } from '../../api/objects.ts';
import type { Subresource } from '../call.ts';

/** Takes the status from the body, and the labels and annotations that controllers set along with it. */
export function withStatusOf<T extends KubeObject>(body: KubeObject & { status?: unknown }, old: T): T {
  const { labels, annotations } = body.metadata;
  const { labels: _labels, annotations: _annotations, ...fixed } = old.metadata;
  const metadata = { ...fixed, ...(labels && { labels }), ...(annotations && { annotations }) };
  return { ...old, metadata, status: body.status };
}

export const status: Subresource = { write: withStatusOf };

export const replicaStatus: Subresource<Deployment> = {
  write: withStatusOf,
  validate({ status: counts }, _old, root): void {
    const at = root.child('status');
    const parts = ['updatedReplicas', 'readyReplicas', 'availableReplicas'] as const;
    for (const field of ['replicas', ...parts] as const) at.child(field).nonNegative(counts[field]);
    for (const field of parts) {
      if ((counts[field] ?? 0) > (counts.replicas ?? 0))
        at.child(field).invalid(counts[field] ?? 0, 'cannot be greater than status.replicas');
    }
  },
};
