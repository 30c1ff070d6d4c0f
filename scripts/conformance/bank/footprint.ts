// What a run touches, as the simulator saw it. That decides which runs may share the cluster, and what to undo.

import { deepEqual } from '../../../src/base/json.ts';
import { GIBIBYTE, milliOf, unitsOf } from '../../../src/base/quantity.ts';
import { type KubeObject, keyOf } from '../../../src/kube/api/objects.ts';
import type { ClusterView } from '../../../src/kube/api/view.ts';
import { SYSTEM_NAMESPACE } from './pod-facts.ts';

/** The cluster itself makes these, and removes them. */
const PASSING = /^(events|leases|endpoints|endpointslices)\b/;
const SMALL_REQUESTS = { millicores: 500, bytes: GIBIBYTE / 2 };

export interface Footprint {
  /** Those that it uses, beside the system's. */
  namespaces: Set<string>;
  /** The API paths of the objects that it makes, but for those that go with their owner or namespace. */
  made: Set<string>;
  /** The API paths of objects that were there before. */
  changed: Set<string>;
  /** The files and folders that it makes on the control plane. */
  files: Set<string>;
  /** Whether it changes nodes, or needs their room. */
  needsNodes: boolean;
}

export function collectionPath(resource: string, apiVersion: string, namespace?: string): string {
  const root = apiVersion.includes('/') ? '/apis' : '/api';
  return `${root}/${apiVersion}/${namespace ? `namespaces/${namespace}/` : ''}${resource.split('.')[0]}`;
}

export function objectPath(resource: string, apiVersion: string, { metadata }: KubeObject): string {
  return `${collectionPath(resource, apiVersion, metadata.namespace)}/${metadata.name}`;
}

function asksForMuch(view: ClusterView): boolean {
  const pods = view.list('pods').filter(({ metadata }) => metadata.namespace !== SYSTEM_NAMESPACE);
  const requests = pods.flatMap(({ spec }) => spec.containers).map(({ resources }) => resources?.requests);
  const millicores = requests.reduce((sum, each) => sum + milliOf(each?.cpu), 0);
  const bytes = requests.reduce((sum, each) => sum + unitsOf(each?.memory), 0);
  return millicores > SMALL_REQUESTS.millicores || bytes > SMALL_REQUESTS.bytes;
}

function settingsOf(object: KubeObject): unknown {
  return { ...object, status: undefined, metadata: object.metadata.labels };
}

/** Fills in as the cluster changes. */
export function trackFootprint(view: ClusterView): Footprint {
  const footprint: Footprint = {
    namespaces: new Set(),
    made: new Set(),
    changed: new Set(),
    files: new Set(),
    needsNodes: false,
  };
  const before = new Map(
    view.resources().flatMap((key) => view.list(key).map((each) => [`${key} ${keyOf(each.metadata)}`, each])),
  );
  const oldNamespaces = view.list('namespaces').map(({ metadata }) => metadata.name);
  view.watch(({ resource, object, type }) => {
    const { namespace, name, ownerReferences } = object.metadata;
    if (PASSING.test(resource)) return;
    const old = before.get(`${resource} ${keyOf(object.metadata)}`);
    if (old && type !== 'deleted' && deepEqual(settingsOf(old), settingsOf(object))) return;
    const used = resource === 'namespaces' ? name : namespace;
    if (used && used !== SYSTEM_NAMESPACE) footprint.namespaces.add(used);
    if (resource === 'pods' && type === 'added') footprint.needsNodes ||= asksForMuch(view);
    if (resource === 'nodes') footprint.needsNodes = true;
    else if (!ownerReferences && (!namespace || oldNamespaces.includes(namespace))) {
      footprint[old ? 'changed' : 'made'].add(objectPath(resource, object.apiVersion, object));
    }
  });
  return footprint;
}
