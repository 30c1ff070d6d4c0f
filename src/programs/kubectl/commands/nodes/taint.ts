import { goQuote } from '../../../../base/go-format.ts';
import type { Node, Taint } from '../../../../kube/api/generated/types.ts';
import { isSameTaint } from '../../../../kube/api/taints.ts';
import { flag } from '../../../command-line/flags.ts';
import { completeResources } from '../../completion.ts';
import { attempt, KubectlError, PlainError, throwAll } from '../../errors.ts';
import { ALL_FLAGS, dryRunOf, SELECTOR_FLAGS, VALIDATE_FLAGS, writeFlags, writeOptionsOf } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { splitAtChanges } from '../../resources/arguments.ts';
import { patchObject } from '../../resources/resource.ts';
import { findResources, visitEach } from '../../resources/select.ts';
import { findType } from '../../resources/type-names.ts';
import { defineCommand, type Session } from '../../session.ts';
import { matchesPattern, parseTaintChanges, type TaintChanges } from './taint-specs.ts';

function readOperands(session: Session, args: readonly string[]): { names: string[]; changes: TaintChanges } {
  const { names, pairs } = splitAtChanges(args, 'taint', (word) => /[=:]|-$/.test(word));
  if (names.length === 0) throw new KubectlError('one or more resources must be specified as <resource> <name>');
  if (pairs.length === 0) throw new KubectlError('at least one taint update is required');
  const changes = attempt(() => parseTaintChanges(pairs));
  if (changes instanceof Error) throw session.usageError(changes.message);
  return { names, changes };
}

function validate(
  session: Session,
  [typeName = '', name]: readonly string[],
  { add, remove }: TaintChanges,
  flags: { all: boolean; selector: string },
): void {
  const type = findType(session.types, typeName);
  if (!type) throw new PlainError(`the server doesn't have a resource type ${goQuote(typeName.toLowerCase())}`);
  if (type.kind !== 'Node') throw new KubectlError(`invalid resource type ${typeName}, only node types are supported`);
  const both = add.flatMap((taint) => remove.filter((pattern) => matchesPattern(pattern, taint)));
  if (both.length > 0) {
    const listed = both.map(({ key, effect = '' }) => `${key}=${effect}`).join(', ');
    throw new KubectlError(`can not both modify and remove the following taint(s) in the same command: ${listed}`);
  }
  if (flags.all && flags.selector)
    throw new KubectlError("setting 'all' parameter with a non empty selector is prohibited");
  if (!flags.all && !flags.selector && name === undefined) {
    throw new KubectlError("at least one resource name must be specified since 'all' parameter is not set");
  }
}

/** The new taints come first, then the old ones that stay. */
function changedTaints({ metadata, spec }: Node, { add, remove }: TaintChanges, overwrite: boolean): Taint[] {
  const old = spec.taints ?? [];
  const isReplaced = (taint: Taint): boolean => add.some((added) => isSameTaint(added, taint));
  const replaced = old.filter(isReplaced).map(({ key }) => key);
  if (replaced.length > 0 && !overwrite) {
    throw new KubectlError(
      `node ${metadata.name} already has ${replaced.join(',')} taint(s) with same effect(s) and --overwrite is false`,
    );
  }
  const missing = remove.filter((pattern) => !old.some((taint) => matchesPattern(pattern, taint)));
  throwAll(
    missing.map(({ key, effect }) => new KubectlError(`taint ${goQuote(effect ? `${key}:${effect}` : key)} not found`)),
  );
  return [
    ...add,
    ...old.filter((taint) => !isReplaced(taint) && !remove.some((pattern) => matchesPattern(pattern, taint))),
  ];
}

function operationOf({ add, remove }: TaintChanges, overwrite: boolean): string {
  if (overwrite || (add.length > 0 && remove.length > 0)) return 'modified';
  return add.length > 0 ? 'tainted' : 'untainted';
}

export const taint = defineCommand({
  name: 'taint',
  summary: 'Add, change or remove the taints of nodes',
  description:
    'A taint is KEY=VALUE:EFFECT or KEY:EFFECT. The effect is NoSchedule, PreferNoSchedule or NoExecute. A minus at the end removes it.',
  usage: 'node (NAME... | -l SELECTOR | --all) TAINT...',
  examples: [
    ['Keep away the Pods that do not tolerate it', 'kubectl taint node worker-1 dedicated=db:NoSchedule'],
    ['Change its value', 'kubectl taint node worker-1 dedicated=cache:NoSchedule --overwrite'],
    ['Remove it', 'kubectl taint node worker-1 dedicated:NoSchedule-'],
    ['Remove a key with any effect', 'kubectl taint node worker-1 dedicated-'],
  ],
  flags: {
    ...SELECTOR_FLAGS,
    ...ALL_FLAGS,
    ...VALIDATE_FLAGS,
    ...writeFlags('kubectl-taint'),
    overwrite: flag.bool('Allow a taint with the same key and effect to be replaced.'),
  },
  complete: completeResources(['node']),
  async run(session, { args, flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags);
    const { names, changes } = readOperands(session, args);
    validate(session, names, changes, flags);
    const options = writeOptionsOf(flags, dryRun);
    const entries = await findResources(session, { ...flags, args: flags.all || flags.selector ? ['node'] : names });
    await visitEach(entries, (resource) => {
      const node = resource.object as Node;
      const changed = changedTaints(node, changes, flags.overwrite);
      const taints = changed.length > 0 ? changed : undefined;
      const result =
        dryRun === 'client'
          ? { ...node, spec: { ...node.spec, taints } }
          : patchObject(session, resource, 'strategic', { spec: { taints: taints ?? null } }, options);
      report(result, operationOf(changes, flags.overwrite));
    });
  },
});
