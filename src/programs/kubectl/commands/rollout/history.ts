import { formatTable } from '../../../../base/table.ts';
import { flag } from '../../../command-line/flags.ts';
import { CHANGE_CAUSE, withAnnotation } from '../../annotations.ts';
import { KubectlError } from '../../errors.ts';
import { PRINT_FLAGS } from '../../flags.ts';
import { createReport } from '../../output.ts';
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

function overview(revisions: readonly Revision[]): string {
  if (revisions.length === 0) return 'No rollout history found.';
  const rows = revisions.map(({ number, annotations }) => [number, annotations[CHANGE_CAUSE] || '<none>']);
  return `\n${formatTable([['REVISION', 'CHANGE-CAUSE'], ...rows], { minWidth: 0, padding: 2 })}`;
}

function details({ release }: Session, workload: Workload, { number, template, annotations }: Revision): string {
  const cause = isDeployment(workload) && annotations[CHANGE_CAUSE];
  const shown = cause ? withAnnotation({ metadata: {}, ...template }, CHANGE_CAUSE, cause) : template;
  return `with revision #${number}\n${templateText(release, shown)}`;
}

export const history = defineCommand({
  name: 'history',
  summary: 'List the revisions of a workload, or show one',
  description: `CHANGE-CAUSE is the annotation ${CHANGE_CAUSE}.`,
  usage: TARGET_USAGE,
  examples: [
    ['List the revisions', 'kubectl rollout history deployment/web'],
    ['See the Pod template of one', 'kubectl rollout history deployment/web --revision=2'],
  ],
  flags: { ...TARGET_FLAGS, ...PRINT_FLAGS, revision: flag.int('Show the Pod template of this revision.') },
  complete: completeRolling,
  async run(session, { args, flags }): Promise<void> {
    const report = createReport(session, flags, 'none', { typed: true });
    if (flags.revision < 0) throw new KubectlError(`revision must be a positive integer: ${flags.revision}`);
    await forEachTarget(session, { ...flags, args }, (resource) => {
      if (!hasRollouts(resource))
        throw new KubectlError(`no history viewer has been implemented for "${kindWithGroup(resource)}"`);
      const revisions = revisionsOf(session, resource.object);
      const chosen = revisions.find(({ number }) => number === flags.revision);
      if (flags.revision > 0 && !chosen) throw new KubectlError('unable to find the specified revision');
      if (!flags.output)
        report(resource.object, chosen ? details(session, resource.object, chosen) : overview(revisions));
      else for (const { object } of chosen ? [chosen] : revisions) report(object, '');
    });
  },
});
