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
