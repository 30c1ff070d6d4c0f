import { type KubeObject, keyOf, type ObjectOf, type ObjectRef, type ResourceKey } from '../../kube/api/objects.ts';
import type { ClusterView } from '../../kube/api/view.ts';
import type { World } from '../../world/world.ts';

/** The objects of a cluster at one moment. */
export type Snapshot = Pick<ClusterView, 'get' | 'list'>;

/** A learner's script, with a command that prints what it should. */
export interface ScriptTrial {
  host: string;
  path: string;
  text: string;
  reference: string;
}

export interface ScriptOutput {
  stdout: string;
  stderr: string;
}

export interface TrialResult extends ScriptOutput {
  /** What the reference printed. */
  expected: string;
}

/** All that a probe may look at. It must change none of it. */
export interface Scene {
  /** For the cluster's own pure functions. */
  world: Omit<World, 'client' | 'openShell' | 'settle' | 'advanceTo'>;
  view: ClusterView;
  machines: World['machines'];
  now: number;
  /** The cluster as the learner found it. */
  start: Snapshot;
  /** The host that the task names. */
  host: string;
  /** What the set-up piped into `remember NAME`. */
  remembered: ReadonlyMap<string, string>;
  /** Undefined until the stage has run the script. */
  trialOf(trial: ScriptTrial): TrialResult | undefined;
}

export function requireRemembered(name: string, { remembered }: Scene): string {
  const text = remembered.get(name);
  if (text === undefined) throw new Error(`the set-up remembered nothing as ${name}`);
  return text;
}

/** Stored objects are frozen, so keeping the lists is enough. */
export function snapshotOf(view: ClusterView): Snapshot {
  const lists = new Map<ResourceKey, readonly KubeObject[]>(view.resources().map((key) => [key, view.list(key)]));
  const list = <Key extends ResourceKey>(resource: Key, namespace?: string): readonly ObjectOf<Key>[] =>
    (lists.get(resource) ?? []).filter(
      ({ metadata }) => !namespace || metadata.namespace === namespace,
    ) as ObjectOf<Key>[];
  const get = <Key extends ResourceKey>(resource: Key, ref: ObjectRef): ObjectOf<Key> | undefined => {
    const found = lists
      .get(resource)
      ?.find(({ metadata }) => metadata.name === ref.name && keyOf(metadata) === keyOf(ref));
    return found as ObjectOf<Key> | undefined;
  };
  return { get, list };
}
