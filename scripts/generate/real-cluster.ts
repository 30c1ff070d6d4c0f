// Reads facts from the real cluster that `kubectl` on the PATH points at.
import { execFileSync } from 'node:child_process';

export interface OpenApiSchema {
  type?: string;
  format?: string;
  enum?: string[];
  default?: unknown;
  required?: string[];
  properties?: Record<string, OpenApiSchema>;
  additionalProperties?: OpenApiSchema;
  items?: OpenApiSchema;
  allOf?: OpenApiSchema[];
  $ref?: string;
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[];
  [extension: `x-${string}`]: unknown;
}

export interface DiscoveredResource {
  name: string;
  singularName: string;
  kind: string;
  namespaced: boolean;
  verbs: string[];
  shortNames?: string[];
  categories?: string[];
}

export interface DiscoveredVersion {
  group: string;
  version: string;
  preferred: boolean;
  resources: DiscoveredResource[];
}

interface ApiGroup {
  name: string;
  versions: { version: string }[];
  preferredVersion: { version: string };
}

export function getRaw<T>(path: string): T {
  return JSON.parse(execFileSync('kubectl', ['get', '--raw', path], { encoding: 'utf8', maxBuffer: 1 << 28 }));
}

const pathOf = (group: string, version: string): string => (group ? `apis/${group}/${version}` : `api/${version}`);

/** Every served group version, in the order in which kubectl resolves an ambiguous name. */
export function discover(): DiscoveredVersion[] {
  const core: ApiGroup = { name: '', versions: [{ version: 'v1' }], preferredVersion: { version: 'v1' } };
  return [core, ...getRaw<{ groups: ApiGroup[] }>('/apis').groups].flatMap((group) =>
    group.versions.map(({ version }) => ({
      group: group.name,
      version,
      preferred: version === group.preferredVersion.version,
      resources: getRaw<{ resources: DiscoveredResource[] }>(`/${pathOf(group.name, version)}`).resources,
    })),
  );
}

export function readSchemas(versions: DiscoveredVersion[]): Record<string, OpenApiSchema> {
  type Document = { components: { schemas: Record<string, OpenApiSchema> } };
  const documents = versions.map(({ group, version }) => getRaw<Document>(`/openapi/v3/${pathOf(group, version)}`));
  return Object.assign({}, ...documents.map((document) => document.components.schemas));
}

/** The full name of the schema that a field refers to. */
export function referenceOf(schema: OpenApiSchema): string | undefined {
  return (schema.$ref ?? schema.allOf?.[0]?.$ref)?.split('/').at(-1);
}
