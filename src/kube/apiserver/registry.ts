import { groupedBy } from '../../base/groups.ts';
import type { Release } from '../../releases/index.ts';
import { laterTypesIn } from '../api/later-types.ts';
import type { KubeObject, ResourceKey } from '../api/objects.ts';
import { BUILT_IN_TYPES, type ResourceType } from '../api/resource-types.ts';
import type { ClusterView } from '../api/view.ts';
import type { Kind, Served } from './call.ts';
import { pathSegmentProblems } from './validation/metadata.ts';

const genericKind = (resource: ResourceKey): Kind => ({ resource, nameRule: pathSegmentProblems });

function storedOnly(type: ResourceType): Served {
  const warning = `not simulated: what a ${type.kind} does; the object is stored unchecked, and has no effect`;
  return { type, kind: { ...genericKind(type.key), warnings: () => [warning] } };
}

/** What is served. It follows from the stored objects, so it is also right after they are restored from a backup. */
export class Registry {
  readonly #view: ClusterView;
  readonly #builtIn: Served[];
  readonly #definers: Kind[];
  readonly #release: () => Release;
  #servedRelease: Release | undefined;
  #definitions: (readonly KubeObject[])[] = [];
  #types: ResourceType[] = [];
  #versions = new Map<ResourceKey, Served[]>();

  constructor(kinds: readonly Kind[], view: ClusterView, release: () => Release) {
    this.#release = release;
    const byResource = new Map(kinds.map((kind) => [kind.resource, kind]));
    this.#view = view;
    this.#builtIn = BUILT_IN_TYPES.map((type) => ({ type, kind: byResource.get(type.key) ?? genericKind(type.key) }));
    this.#definers = kinds.filter((kind) => kind.serves);
  }

  types(): readonly ResourceType[] {
    this.#refresh();
    return this.#types;
  }

  find(resource: ResourceKey, version?: string): Served | undefined {
    this.#refresh();
    return this.#versions.get(resource)?.find(({ type }) => (version ? type.version === version : type.preferred));
  }

  #refresh(): void {
    const definitions = this.#definers.map(({ resource }) => this.#view.list(resource));
    const release = this.#release();
    if (release === this.#servedRelease && definitions.every((list, index) => list === this.#definitions[index]))
      return;
    const defined = this.#definers.flatMap((kind) =>
      this.#view.list(kind.resource).flatMap((object) => kind.serves?.(object) ?? []),
    );
    const all = [...this.#builtIn, ...laterTypesIn(release).map(storedOnly), ...defined];
    this.#servedRelease = release;
    this.#definitions = definitions;
    this.#types = all.map(({ type }) => type);
    this.#versions = groupedBy(all, ({ type }) => type.key);
  }
}
