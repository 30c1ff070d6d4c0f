import { compareText } from '../../../base/text.ts';
import type { KubeObject } from '../../api/objects.ts';

export function createdAt({ metadata }: KubeObject): number {
  return Date.parse(metadata.creationTimestamp);
}

/** Objects of the same second keep their order, which for an owner's children is that of creation. */
export function oldestFirst<T extends KubeObject>(objects: readonly T[]): T[] {
  return objects.toSorted((a, b) => compareText(a.metadata.creationTimestamp, b.metadata.creationTimestamp));
}
