import builtIn from './generated/resources.json' with { type: 'json' };
import type { ResourceKey } from './objects.ts';

/** One version of a resource, as discovery describes it. */
export interface ResourceType {
  key: ResourceKey;
  group: string;
  version: string;
  preferred: boolean;
  kind: string;
  plural: string;
  singular: string;
  namespaced: boolean;
  verbs: string[];
  shortNames: string[];
  categories: string[];
  subresources: string[];
}

export const BUILT_IN_TYPES: readonly ResourceType[] = builtIn;

export function apiVersionOf({ group, version }: { group: string; version: string }): string {
  return group ? `${group}/${version}` : version;
}

export function parseApiVersion(apiVersion: string): { group: string; version: string } {
  const slash = apiVersion.indexOf('/');
  return { group: apiVersion.slice(0, Math.max(slash, 0)), version: apiVersion.slice(slash + 1) };
}

/** The preferred version of the resource that holds objects of a kind. */
export function typeOfKind(
  types: readonly ResourceType[],
  { apiVersion, kind }: { apiVersion: string; kind: string },
): ResourceType | undefined {
  const { group } = parseApiVersion(apiVersion);
  return types.find((type) => type.preferred && type.kind === kind && type.group === group);
}
