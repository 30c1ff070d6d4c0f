import { CHANGE_CAUSE } from '../../annotations.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { dryRunOf, fieldManagerFlags } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { visitEach } from '../../resources/select.ts';
import { defineCommand } from '../../session.ts';
import {
  findSubjects,
  listing,
  METADATA_FLAGS,
  overwritten,
  parseChanges,
  saveChanges,
  splitOperands,
  withChanges,
} from './changes.ts';

export const annotate = defineCommand({
  name: 'annotate',
  summary: 'Add, change or remove annotations',
  usage: '(TYPE NAME | -f FILENAME) KEY=VALUE... KEY-...',
  examples: [
    ['Say why a Deployment changed, for its history', `kubectl annotate deploy web ${CHANGE_CAUSE}='new image'`],
    ['Remove an annotation', 'kubectl annotate pod web owner-'],
  ],
  flags: { ...METADATA_FLAGS, ...fieldManagerFlags('kubectl-annotate') },
  complete: completeResources(),
  async run(session, { args, flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun);
    const operands = splitOperands(args, 'annotation');
    const changes = parseChanges(operands.pairs);
    const both = changes.remove.filter((key) => changes.set.has(key));
    if (both.length > 0) {
      throw new KubectlError(
        `can not both modify and remove the following annotation(s) in the same command: ${both.join(', ')}`,
      );
    }
    // The cause of a change is meant to be rewritten, so it needs no --overwrite.
    const guarded = { ...changes, set: new Map([...changes.set].filter(([key]) => key !== CHANGE_CAUSE)) };
    const entries = await findSubjects(session, operands, flags, 'annotation');
    await visitEach(entries, (resource) => {
      const conflicts = flags.overwrite ? [] : overwritten(resource.object.metadata.annotations, guarded);
      if (conflicts.length > 0) {
        throw new KubectlError(
          `--overwrite is false but found the following declared annotation(s): ${conflicts.join('; ')}`,
        );
      }
      const changed = withChanges(resource.object, 'annotations', changes);
      if (flags.list)
        session.io.out(listing(resource, changed.metadata.annotations, 'annotations', entries.length === 1));
      else report(saveChanges(session, resource, changed, flags, dryRun), 'annotated');
    });
  },
});
