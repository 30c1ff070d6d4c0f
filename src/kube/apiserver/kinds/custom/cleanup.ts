// A deleted definition stays until the last of its objects has gone.
import { isBeingDeleted } from '../../../api/objects.ts';
import type { Store } from '../../store.ts';

export const DEFINITIONS = 'customresourcedefinitions.apiextensions.k8s.io';
export const CLEANUP_FINALIZER = 'customresourcecleanup.apiextensions.k8s.io';

export function releaseIfUnused(store: Store, name: string): void {
  const definition = store.get(DEFINITIONS, { name });
  if (!definition || !isBeingDeleted(definition) || store.count(name) > 0) return;
  const finalizers = definition.metadata.finalizers?.filter((finalizer) => finalizer !== CLEANUP_FINALIZER) ?? [];
  if (finalizers.length === 0) store.remove(DEFINITIONS, { name });
  else store.put(DEFINITIONS, { ...definition, metadata: { ...definition.metadata, finalizers } });
}
