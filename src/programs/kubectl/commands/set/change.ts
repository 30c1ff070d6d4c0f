// The steps that `set` and `rollout` share: change a copy of each object, and send the difference.
import { clone } from '../../../../base/json.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { twoWayPatch } from '../../../../kube/api/patch/diff.ts';
import { shapeOfKind } from '../../../../kube/api/schema/shapes.ts';
import { asTyped } from '../../../../kube/api/schema/typed.ts';
import { withRecord } from '../../annotations.ts';
import { KubectlError, prefixFailure } from '../../errors.ts';
import { ALL_FLAGS, dryRunOf, FILE_FLAGS, LOCAL_FLAGS, writeFlags, writeOptionsOf } from '../../flags.ts';
import { createReport, type PrintFlags } from '../../output.ts';
import { patchObject, type Resource } from '../../resources/resource.ts';
import type { Session } from '../../session.ts';

export const SET_FLAGS = {
  ...FILE_FLAGS,
  ...ALL_FLAGS,
  ...LOCAL_FLAGS,
  ...writeFlags('kubectl-set'),
};

interface ChangeFlags extends PrintFlags {
  dryRun?: string;
  fieldManager: string;
  local?: boolean;
  record?: boolean;
  all?: boolean;
  selector?: string;
}

interface Wording {
  /** Such as `image updated`. */
  operation: string;
  /** What kubectl puts before the server's refusal, where it puts anything. */
  failure?: string;
  /** Most commands say nothing about an object that is already as asked. */
  reportsUnchanged?: boolean;
}

export type Change = (resource: Resource, edit: (copy: KubeObject) => void) => void;

export function prepareChange(
  session: Session,
  flags: ChangeFlags,
  { operation, failure, reportsUnchanged }: Wording,
): Change {
  const { local, record = false } = flags;
  const dryRun = dryRunOf(session, { dryRun: flags.dryRun ?? 'none' });
  const report = createReport(session, flags, dryRun, { typed: true });
  if (flags.all && flags.selector) throw new KubectlError('cannot set --all and --selector at the same time');
  if (local && dryRun === 'server') {
    throw new KubectlError('cannot specify --local and --dry-run=server - did you mean --dry-run=client?');
  }
  return (resource, edit) => {
    const copy = asTyped(clone(resource.object));
    edit(copy);
    const changed = asTyped(withRecord(session, { record }, copy));
    const patch = twoWayPatch(asTyped(resource.object), changed, shapeOfKind(changed));
    if (Object.keys(patch).length === 0 && !reportsUnchanged) return;
    const send = (): object => patchObject(session, resource, 'strategic', patch, writeOptionsOf(flags, dryRun));
    if (local || dryRun === 'client') report(changed, operation);
    else report(failure ? prefixFailure(failure, send) : send(), operation);
  };
}
