import { goQuote } from '../../../../base/go-format.ts';
import { getKey } from '../../../../base/json.ts';
import { labelValueProblems } from '../../../../base/names.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError, throwAll } from '../../errors.ts';
import { dryRunOf, fieldManagerFlags } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { visitEach } from '../../resources/select.ts';
import { defineCommand, type Session } from '../../session.ts';
import {
  type Changes,
  findSubjects,
  listing,
  METADATA_FLAGS,
  overwritten,
  parseChanges,
  saveChanges,
  splitOperands,
  withChanges,
} from './changes.ts';

function parseLabels(pairs: readonly string[]): Changes {
  for (const pair of pairs) {
    const [, value = '', extra] = pair.split('=');
    if (extra !== undefined) throw new KubectlError(`invalid label spec: ${pair}`);
    const problems = labelValueProblems(value);
    if (problems.length > 0) throw new KubectlError(`invalid label value: ${goQuote(pair)}: ${problems.join(';')}`);
  }
  const changes = parseChanges(pairs);
  if (changes.remove.some((key) => changes.set.has(key))) {
    throw new KubectlError('can not both modify and remove a label in the same command');
  }
  return changes;
}

function operationOf({ release }: Session, before: KubeObject, after: KubeObject): string {
  if (before === after) return 'not labeled';
  const [old = {}, now = {}] = [before.metadata.labels, after.metadata.labels];
  if (!release.has('labelSaysModified'))
    return Object.keys(now).length < Object.keys(old).length ? 'unlabeled' : 'labeled';
  if (Object.entries(now).every(([key, value]) => getKey(old, key) === value)) return 'unlabeled';
  return Object.keys(old).some((key) => getKey(now, key) === undefined) ? 'modified' : 'labeled';
}

export const label = defineCommand({
  name: 'label',
  summary: 'Add, change or remove labels',
  usage: '(TYPE NAME | -f FILENAME) KEY=VALUE... KEY-...',
  examples: [
    ['Label a node, for a nodeSelector', 'kubectl label node worker-1 disk=ssd'],
    ['Change a value', 'kubectl label pod web tier=front --overwrite'],
    ['Remove a label from every Pod', 'kubectl label pods --all tier-'],
  ],
  flags: { ...METADATA_FLAGS, ...fieldManagerFlags('kubectl-label') },
  complete: completeResources(),
  async run(session, { args, flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun);
    const operands = splitOperands(args, 'label');
    const changes = parseLabels(operands.pairs);
    const entries = await findSubjects(session, operands, flags, 'label');
    await visitEach(entries, (resource) => {
      const { labels } = resource.object.metadata;
      const conflicts = flags.overwrite ? [] : overwritten(labels, changes);
      throwAll(conflicts.map((conflict) => new KubectlError(`${conflict}, and --overwrite is false`)));
      for (const key of changes.remove) {
        if (dryRun !== 'client' && getKey(labels, key) === undefined)
          session.io.out(`label ${goQuote(key)} not found.\n`);
      }
      const changed = withChanges(resource.object, 'labels', changes);
      if (flags.list) session.io.out(listing(resource, changed.metadata.labels, 'labels', entries.length === 1));
      else
        report(saveChanges(session, resource, changed, flags, dryRun), operationOf(session, resource.object, changed));
    });
  },
});
