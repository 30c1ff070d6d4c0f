// The last steps that creation, update and deletion share.

import { dnsSubdomainProblems, type NameRule } from '../../../base/names.ts';
import type { KubeObject } from '../../api/objects.ts';
import { shapeOfKind } from '../../api/schema/shapes.ts';
import type { Call } from '../call.ts';
import { podSpecIn } from '../pod-spec-place.ts';
import { refuseInvalid } from '../validation/field-path.ts';
import { finalizerNameProblems, validateMetadata, validateMetadataUpdate } from '../validation/metadata.ts';
import { validateGatedFields } from '../validation/pod/gated-fields.ts';
import { validateStrictAddresses } from '../validation/strict-addresses.ts';
import { storedResourceOf } from './target.ts';

export function validate(call: Call, object: KubeObject, old: KubeObject | undefined): void {
  if (call.isVouchedFor) return;
  const { kind, type, release } = call;
  const { metadata } = object;
  refuseInvalid(type, metadata.name ?? '', (at) => {
    if (old) validateMetadataUpdate(metadata, old.metadata, at.child('metadata'));
    const nameRule: NameRule = (name) => kind.nameRule?.(name, release) ?? dnsSubdomainProblems(name);
    validateMetadata(metadata, nameRule, at.child('metadata'));
    if (metadata.finalizers && shapeOfKind(object)) {
      at.child('metadata.finalizers').eachFollows(finalizerNameProblems, metadata.finalizers);
    }
    kind.validate?.(object, at, call);
    const pod = podSpecIn(type.key, object);
    if (pod) validateGatedFields(pod.spec, at.child(pod.path), release);
    if (release.has('strictAddresses')) validateStrictAddresses(type.key, object, old, at);
    if (old) kind.validateUpdate?.(object, old, at);
  });
  for (const warning of kind.warnings?.(object, old, release) ?? []) call.warn(warning);
}

export function hasGeneration({ kind, release }: Call): boolean {
  return Boolean(kind.generationOf) && (!kind.generationSince || release.has(kind.generationSince));
}

export function commit<T extends KubeObject>(call: Call, object: T): T {
  return call.options.dryRun ? object : call.store.put(storedResourceOf(call), object);
}

/** Stores an object that is being deleted, or lets it go once nothing holds it back. */
export function commitOrRemove(call: Call, object: KubeObject): KubeObject {
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers } = object.metadata;
  const isHeld = !deletionTimestamp || deletionGracePeriodSeconds || finalizers || call.kind.holdsDeletion?.(object);
  if (call.options.dryRun) return object;
  const result = isHeld ? commit(call, object) : object;
  if (!isHeld) call.store.remove(storedResourceOf(call), object.metadata);
  if (deletionTimestamp) call.kind.afterDeletion?.(result, call);
  return result;
}
