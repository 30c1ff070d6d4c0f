import type { Node } from '../../../../kube/api/generated/types.ts';
import { completeNames } from '../../completion.ts';
import { attempt, throwAll } from '../../errors.ts';
import { DRY_RUN_FLAGS, type DryRun, dryRunOf, SELECTOR_FLAGS, writeOptionsOf } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { patchObject, type Resource } from '../../resources/resource.ts';
import { failures, findResources, successes } from '../../resources/select.ts';
import { defineCommand, type KubectlCommand, type Session } from '../../session.ts';

type Verb = 'cordon' | 'uncordon';

export async function findNodes(
  session: Session,
  verb: string,
  args: readonly string[],
  selector: string,
): Promise<Resource[]> {
  if (args.length === 0 && !selector) throw session.usageError(`USAGE: ${verb} NODE [flags]`);
  if (args.length > 0 && selector)
    throw session.usageError('error: cannot specify both a node name and a --selector option');
  const named = selector ? ['nodes'] : args.map((word) => (word.includes('/') ? word : `nodes/${word}`));
  const entries = await findResources(session, { args: named, selector });
  throwAll(failures(entries).slice(0, 1));
  return successes(entries);
}

/** A refusal is printed, and is no reason to stop. */
export function setCordon(session: Session, nodes: readonly Resource[], verb: Verb, dryRun: DryRun): void {
  const report = createReport(session, {}, dryRun);
  const options = writeOptionsOf({ fieldManager: 'kubectl' }, dryRun);
  const unschedulable = verb === 'cordon';
  for (const resource of nodes) {
    const node = resource.object as Node;
    if (node.kind !== 'Node') report(node, 'skipped');
    else if ((node.spec.unschedulable ?? false) === unschedulable) report(node, `already ${verb}ed`);
    else {
      const patch = { spec: { unschedulable: unschedulable || null } };
      const result =
        dryRun === 'client' ? node : attempt(() => patchObject(session, resource, 'strategic', patch, options));
      if (result instanceof Error)
        session.io.err(`error: unable to ${verb} node "${resource.name}": ${result.message}\n`);
      else report(node, `${verb}ed`);
    }
  }
}

function cordonCommand(verb: Verb, summary: string, purpose: string): KubectlCommand {
  return defineCommand({
    name: verb,
    summary,
    usage: '(NODE... | -l SELECTOR)',
    examples: [[purpose, `kubectl ${verb} worker-1`]],
    flags: { ...SELECTOR_FLAGS, ...DRY_RUN_FLAGS },
    complete: completeNames('nodes'),
    async run(session, { args, flags }): Promise<void> {
      const nodes = await findNodes(session, verb, args, flags.selector);
      setCordon(session, nodes, verb, dryRunOf(session, flags));
    },
  });
}

export const cordon = cordonCommand('cordon', 'Keep new Pods off a node', 'Close a node, and leave its Pods running');
export const uncordon = cordonCommand('uncordon', 'Let new Pods onto a node again', 'Open a node after maintenance');
