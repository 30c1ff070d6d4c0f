// The annotations that kubectl itself writes.
import { toGoJson } from '../../base/go-format.ts';
import { clone } from '../../base/json.ts';
import type { ObjectMeta } from '../../kube/api/generated/types.ts';
import { LAST_APPLIED } from '../../kube/api/objects.ts';
import type { WriteOptions } from '../../kube/api/request.ts';
import { type Address, patchObject } from './resources/resource.ts';
import type { Session } from './session.ts';

export const CHANGE_CAUSE = 'kubernetes.io/change-cause';

interface Annotated {
  metadata: ObjectMeta;
}

export function withAnnotation<T extends Annotated>(object: T, key: string, value: string): T {
  return { ...object, metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, [key]: value } } };
}

/** A copy that holds its own JSON, as `apply` and `--save-config` leave it. */
export function withLastApplied<T extends Annotated>(object: T): T {
  const plain = clone(object);
  plain.metadata.annotations ??= {};
  delete plain.metadata.annotations[LAST_APPLIED];
  return withAnnotation(object, LAST_APPLIED, `${toGoJson(plain)}\n`);
}

/** Notes the command line, where `--record` asks for it. */
export function withRecord<T extends Annotated>(session: Session, { record }: { record: boolean }, object: T): T {
  return record ? withAnnotation(object, CHANGE_CAUSE, session.commandLine) : object;
}

/** As `withRecord`, for an object that is on the server already. */
export function recordChange(
  session: Session,
  flags: { record: boolean },
  address: Address,
  options: WriteOptions,
): void {
  if (!flags.record) return;
  const patch = withAnnotation({ metadata: {} }, CHANGE_CAUSE, session.commandLine);
  patchObject(session, { ...address, subresource: undefined }, 'merge', patch, options);
}
