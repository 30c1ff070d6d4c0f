// Applying one object: the three-way patch between what was last applied, what is wanted and what is there.

import { goQuote, toGoJson } from '../../../../base/go-format.ts';
import type { JsonObject } from '../../../../base/json.ts';
import { messageOf } from '../../../../base/text.ts';
import { isApiError } from '../../../../kube/api/errors.ts';
import { isBeingDeleted, type KubeObject, LAST_APPLIED } from '../../../../kube/api/objects.ts';
import { threeWayPatch } from '../../../../kube/api/patch/diff.ts';
import { mergePatch } from '../../../../kube/api/patch/merge-patch.ts';
import { strategicPatch } from '../../../../kube/api/patch/strategic-patch.ts';
import type { WriteOptions } from '../../../../kube/api/request.ts';
import { shapeOfKind } from '../../../../kube/api/schema/shapes.ts';
import { withLastApplied } from '../../annotations.ts';
import { attempt, KubectlError, withLead, withSource } from '../../errors.ts';
import type { DryRun } from '../../flags.ts';
import { createObject, fetchObject, patchObject, type Resource } from '../../resources/resource.ts';
import type { Session } from '../../session.ts';

export interface ApplyOptions {
  dryRun: DryRun;
  write: WriteOptions;
  serverSide?: boolean;
  /** Deletes the object and waits, so that one which refuses the patch can be made again. */
  removeFirst?(resource: Resource): Promise<void>;
}

export interface Applied {
  object: KubeObject;
  operation: 'created' | 'configured' | 'unchanged' | 'serverside-applied';
}

const CONFLICT_ADVICE = `Please review the fields above--they currently have other managers. Here
are the ways you can resolve this warning:
* If you intend to manage all of these fields, please re-run the apply
  command with the \`--force-conflicts\` flag.
* If you do not intend to manage all of the fields, please edit your
  manifest to remove references to the fields that should keep their
  current managers.
* You may co-own fields by updating your manifest to match the existing
  value; in this case, you'll become the manager if the other manager(s)
  stop managing the field (remove it from their configuration).
See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts`;

/** Says in a failure which object it was about. */
function explained(
  error: Error,
  doing: string,
  { type, name, namespace = '', source }: Resource,
  linking: string,
): Error {
  const version = `${type.group}/${type.version}`;
  const subject = `Resource: "${version}, Resource=${type.plural}", GroupVersionKind: "${version}, Kind=${type.kind}"\nName: ${goQuote(name)}, Namespace: ${goQuote(namespace)}`;
  return withLead(`error when ${doing}\n${subject}\n${linking} ${goQuote(source)}: `, error);
}

export function lastAppliedOf({ metadata }: KubeObject): unknown {
  try {
    return JSON.parse(metadata.annotations?.[LAST_APPLIED] || 'null');
  } catch (error) {
    throw new KubectlError(
      `the ${LAST_APPLIED} annotation of ${goQuote(metadata.name)} is an invalid JSON document: ${messageOf(error)}`,
    );
  }
}

/** There is none where an item of a list cannot be matched with those that are there, as after a dash too many. */
export function patchToApply({ io }: Session, { source }: Resource, wanted: KubeObject, live: KubeObject): JsonObject {
  const original = lastAppliedOf(live);
  const patch = attempt(() => threeWayPatch(original, wanted, live, shapeOfKind(live)));
  if (!(patch instanceof Error)) return patch;
  for (const schema of ['openapi v3 spec', 'openapi spec']) {
    io.err(`warning: error calculating patch from ${schema}: ${patch.message}\n`);
  }
  const versions = Object.entries({ original, modified: wanted, current: live })
    .map(([name, version]) => `${name}:\n${version ? `${toGoJson(version)}\n` : ''}\n`)
    .join('');
  throw new KubectlError(
    `error when patching ${goQuote(source)}: creating patch with:\n${versions}for: ${patch.message}`,
  );
}

function warnAbout({ io }: Session, { type, name }: Resource, live: KubeObject): void {
  if (live.metadata.annotations?.[LAST_APPLIED] === undefined) {
    io.err(
      `Warning: resource ${type.plural}/${name} is missing the ${LAST_APPLIED} annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.\n`,
    );
  }
  if (isBeingDeleted(live)) io.err(`Warning: Detected changes to resource ${name} which is currently being deleted.\n`);
}

function applyOnServer(session: Session, resource: Resource, { write }: ApplyOptions): Applied {
  const object = attempt(() => patchObject(session, resource, 'apply', resource.object, write));
  if (isApiError(object, 'Conflict')) throw new KubectlError(`${object.message}\n${CONFLICT_ADVICE}`);
  if (object instanceof Error) throw object;
  return { object, operation: 'serverside-applied' };
}

async function patchLive(
  session: Session,
  resource: Resource,
  wanted: KubeObject,
  live: KubeObject,
  options: ApplyOptions,
): Promise<Applied> {
  const shape = shapeOfKind(live);
  const patch = attempt(() => patchToApply(session, resource, wanted, live));
  if (patch instanceof Error) throw explained(patch, 'applying patch:\n\nto:', resource, 'for:');
  if (Object.keys(patch).length === 0) return { object: live, operation: 'unchanged' };
  if (options.dryRun === 'client') {
    const merged = shape ? strategicPatch(live, patch, shape) : mergePatch(live, patch);
    return { object: merged as KubeObject, operation: 'configured' };
  }
  const send = (): KubeObject => patchObject(session, resource, shape ? 'strategic' : 'merge', patch, options.write);
  const object = attempt(() => withSource('patching', resource.source, send));
  if (!(object instanceof Error)) return { object, operation: 'configured' };
  if (!options.removeFirst || !(isApiError(object, 'Invalid') || isApiError(object, 'Conflict'))) {
    throw explained(object, `applying patch:\n${toGoJson(patch)}\nto:`, resource, 'for:');
  }
  await options.removeFirst(resource);
  const created = attempt(() => createObject(session, resource, wanted, options.write));
  if (!(created instanceof Error)) return { object: created, operation: 'configured' };
  createObject(session, resource, live, options.write);
  throw created;
}

export async function applyResource(session: Session, resource: Resource, options: ApplyOptions): Promise<Applied> {
  const { generateName } = resource.object.metadata;
  if (!resource.name && generateName)
    throw new KubectlError(`from ${generateName}: cannot use generate name with apply`);
  if (options.serverSide) return applyOnServer(session, resource, options);

  const wanted = withLastApplied(resource.object);
  const live = resource.name
    ? attempt(() => fetchObject(session, resource))
    : new KubectlError('resource name may not be empty');
  if (isApiError(live, 'NotFound')) {
    // A null means "no such key" here too, as it does in the patch of a later apply.
    const body = mergePatch({}, wanted) as KubeObject;
    const create = (): KubeObject => createObject(session, resource, body, options.write);
    return {
      object: options.dryRun === 'client' ? body : withSource('creating', resource.source, create),
      operation: 'created',
    };
  }
  if (live instanceof Error)
    throw explained(live, 'retrieving current configuration of:', resource, 'from server for:');
  if (options.dryRun === 'client' && !session.release.has('applyDryRunMerges'))
    return { object: live, operation: 'configured' };
  warnAbout(session, resource, live);
  return patchLive(session, resource, wanted, live, options);
}
