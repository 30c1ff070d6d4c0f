import { clone, deepEqual } from '../../../../base/json.ts';
import type { PodTemplateSpec } from '../../../../kube/api/generated/types.ts';
import { LAST_APPLIED } from '../../../../kube/api/objects.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError, prefixFailure } from '../../errors.ts';
import { DRY_RUN_FLAGS, type DryRun, dryRunOf, PRINT_FLAGS } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { patchObject, type Resource } from '../../resources/resource.ts';
import { defineCommand, type Session } from '../../session.ts';
import { type Revision, revisionsOf, templateText } from './revisions.ts';
import {
  completeRolling,
  forEachTarget,
  hasRollouts,
  isDeployment,
  kindWithGroup,
  TARGET_FLAGS,
  TARGET_USAGE,
  type Workload,
} from './workloads.ts';

function chooseRevision(workload: Workload, revisions: readonly Revision[], wanted: number): Revision {
  const chosen = wanted === 0 ? revisions.at(-2) : revisions.find(({ number }) => number === wanted);
  if (chosen) return chosen;
  if (wanted !== 0) throw new KubectlError(`unable to find specified revision ${wanted} in history`);
  const noHistory = `no rollout history found for deployment "${workload.metadata.name}"`;
  throw new KubectlError(isDeployment(workload) ? noHistory : 'no last revision to roll back to');
}

function withoutHash(template: PodTemplateSpec): PodTemplateSpec {
  const copy = clone(template);
  delete copy.metadata?.labels?.['pod-template-hash'];
  return copy;
}

/** A Deployment gets back the annotations of the revision too, but for those that are bookkeeping. */
function restoredAnnotations({ metadata }: Workload, revision: Revision): Record<string, string> {
  const isBookkeeping = ([key]: [string, string]): boolean =>
    key === LAST_APPLIED || key.startsWith('deployment.kubernetes.io/');
  return Object.fromEntries([
    ...Object.entries(metadata.annotations ?? {}).filter(isBookkeeping),
    ...Object.entries(revision.annotations).filter((entry) => !isBookkeeping(entry)),
  ]);
}

/** Gives what is printed after the workload's name. */
function rollBack(session: Session, resource: Resource<Workload>, wanted: number, dryRun: DryRun): string {
  const workload = resource.object;
  const revision = chooseRevision(workload, revisionsOf(session, workload), wanted);
  if (dryRun === 'client')
    return (isDeployment(workload) ? '' : 'will roll back to ') + templateText(session.release, revision.template);
  if (isDeployment(workload) && workload.spec.paused) {
    throw new KubectlError(
      "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again",
    );
  }
  const template = withoutHash(revision.template);
  if (deepEqual(template, withoutHash(workload.spec.template))) {
    return `skipped rollback (current template already matches revision ${wanted})`;
  }
  const patch: object[] = [{ op: 'replace', path: '/spec/template', value: template }];
  if (isDeployment(workload))
    patch.push({ op: 'add', path: '/metadata/annotations', value: restoredAnnotations(workload, revision) });
  const options = { dryRun: dryRun === 'server', fieldManager: 'kubectl' };
  prefixFailure(`failed restoring revision ${wanted}: `, () => patchObject(session, resource, 'json', patch, options));
  return 'rolled back';
}

function warnIfApplied({ release, io }: Session, { type, name, object }: Resource): void {
  if (!release.has('undoWarnsAfterApply') || object.metadata.annotations?.[LAST_APPLIED] === undefined) return;
  io.err(
    `Warning: resource ${type.plural}/${name} was previously managed with 'kubectl apply'. Rolling back will not update the ${LAST_APPLIED} annotation, which may cause unexpected behavior on future 'kubectl apply' operations. Consider using 'kubectl apply' with your previous configuration file instead.\n`,
  );
}

export const undo = defineCommand({
  name: 'undo',
  summary: 'Go back to an earlier revision',
  description: 'The earlier Pod template is rolled out again, under a new revision number.',
  usage: TARGET_USAGE,
  examples: [
    ['Go back one step', 'kubectl rollout undo deployment/web'],
    ['Go back to a revision that history lists', 'kubectl rollout undo daemonset/agent --to-revision=2'],
  ],
  flags: {
    ...TARGET_FLAGS,
    ...DRY_RUN_FLAGS,
    ...PRINT_FLAGS,
    toRevision: flag.int('The revision to go back to; the one before the last unless given.'),
  },
  complete: completeRolling,
  async run(session, { args, flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun, { typed: true });
    await forEachTarget(session, { ...flags, args }, (resource) => {
      warnIfApplied(session, resource);
      if (!hasRollouts(resource))
        throw new KubectlError(`no rollbacker has been implemented for "${kindWithGroup(resource)}"`);
      report(resource.object, rollBack(session, resource, flags.toRevision, dryRun));
    });
  },
});
