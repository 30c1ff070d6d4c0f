import * as z from 'zod';
import type { Node } from '../../kube/api/generated/types.ts';
import { isBeingDeleted, type KubeObject, type ObjectRef } from '../../kube/api/objects.ts';
import { BUILT_IN_TYPES, type ResourceType } from '../../kube/api/resource-types.ts';
import { likelyTypo } from '../wording.ts';
import { Missing } from './probe.ts';
import type { Scene, Snapshot } from './scene.ts';

/** The fields by which a check names its object. */
export const targetFields = {
  of: z.string().regex(/^[^/\s]+\/\S+$/, 'must be KIND/NAME, such as deployment/web'),
  namespace: z.string().optional(),
};

export interface Target {
  of: string;
  namespace?: string | undefined;
}

/** Custom kinds that the simulator itself acts on. */
const GATEWAY_KINDS = ['GatewayClass', 'Gateway', 'HTTPRoute', 'ReferenceGrant'];

type KnownType = Pick<ResourceType, 'key' | 'kind' | 'plural' | 'singular' | 'shortNames' | 'namespaced'>;

function answersTo(type: KnownType, word: string): boolean {
  return [type.key, type.plural, type.singular, type.kind.toLowerCase(), ...type.shortNames].includes(word);
}

function customTypes(cluster: Snapshot): KnownType[] {
  return cluster.list('customresourcedefinitions.apiextensions.k8s.io').map(({ metadata, spec }) => ({
    key: metadata.name,
    kind: spec.names.kind,
    plural: spec.names.plural,
    singular: spec.names.singular ?? '',
    shortNames: spec.names.shortNames ?? [],
    namespaced: spec.scope === 'Namespaced',
  }));
}

/** Takes any name for a kind that kubectl takes. */
export function typeNamed(word: string, cluster?: Snapshot): KnownType | undefined {
  const matches = (type: KnownType): boolean => answersTo(type, word.toLowerCase());
  return BUILT_IN_TYPES.find(matches) ?? (cluster && customTypes(cluster).find(matches));
}

/** The kind as a manifest writes it, where that is known without a cluster. */
export function kindNamed(word: string): string {
  return typeNamed(word)?.kind ?? GATEWAY_KINDS.find((each) => each.toLowerCase() === word) ?? word;
}

function partsOf({ of }: Target): { word: string; name: string } {
  const slash = of.indexOf('/');
  return { word: of.slice(0, slash), name: of.slice(slash + 1) };
}

/** `Deployment db in namespace data`. */
export function describeTarget(target: Target): string {
  const { word, name } = partsOf(target);
  return `${kindNamed(word)} ${name}${target.namespace ? ` in namespace ${target.namespace}` : ''}`;
}

function locate(target: Target, cluster: Snapshot): { type: KnownType; ref: ObjectRef } | undefined {
  const { word, name } = partsOf(target);
  const type = typeNamed(word, cluster);
  return type && { type, ref: { name, namespace: type.namespaced ? (target.namespace ?? 'default') : undefined } };
}

export function findTarget(target: Target, cluster: Snapshot): KubeObject | undefined {
  const place = locate(target, cluster);
  return place && cluster.get(place.type.key, place.ref);
}

/** Looks among what the learner made for the object that was meant. */
function nearMissOf(target: Target, { view, start }: Scene, known?: KubeObject): string | undefined {
  const place = locate(target, view);
  if (!place) return undefined;
  const { type, ref } = place;
  const made = (key: string): KubeObject[] => view.list(key).filter(({ metadata }) => !start.get(key, metadata));
  const sameKind = made(type.key);
  const elsewhere = sameKind.find(({ metadata }) => metadata.name === ref.name);
  if (elsewhere) return `There is one in namespace ${elsewhere.metadata.namespace}, not in ${ref.namespace}.`;
  const neighbours = sameKind.filter(({ metadata }) => metadata.namespace === ref.namespace);
  const typo = likelyTypo(
    ref.name,
    neighbours.map(({ metadata }) => metadata.name),
  );
  if (typo) return `There is a ${type.kind} named ${typo}.`;
  const otherKind = view
    .resources()
    .flatMap(made)
    .filter((object) => object !== known)
    .find(({ metadata }) => metadata.name === ref.name && metadata.namespace === ref.namespace);
  return otherKind && `${ref.name} is a ${otherKind.kind}, not a ${type.kind}.`;
}

/**
 * The object that a check is about. One that is absent, or on its way out, fails the check.
 * @param known An object that is right as it is, and so no near miss, whatever its name.
 */
export function requireTarget(target: Target, scene: Scene, known?: KubeObject): KubeObject {
  const object = findTarget(target, scene.view);
  if (!object) throw new Missing(`there is no ${describeTarget(target)}`, nearMissOf(target, scene, known));
  if (isBeingDeleted(object)) throw new Missing(`${describeTarget(target)} is being deleted`);
  return object;
}

export function requireNode(name: string, { view }: Scene): Node {
  const node = view.get('nodes', { name });
  if (!node) throw new Missing(`there is no node ${name}`);
  return node;
}
