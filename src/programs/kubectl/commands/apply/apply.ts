import type { KubeObject } from '../../../../kube/api/objects.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { withRecord } from '../../annotations.ts';
import { checkRules, KubectlError } from '../../errors.ts';
import {
  type DryRun,
  dryRunOf,
  FILE_FLAGS,
  RECORD_FLAGS,
  SELECTOR_FLAGS,
  SUBRESOURCE_FLAGS,
  VALIDATE_FLAGS,
  writeFlags,
  writeOptionsOf,
} from '../../flags.ts';
import { createReport } from '../../output.ts';
import { asList } from '../../printers/lists.ts';
import { readManifests } from '../../resources/manifests.ts';
import type { Resource } from '../../resources/resource.ts';
import { failures, successes, visitEach } from '../../resources/select.ts';
import { requireFiles } from '../../resources/sources.ts';
import { defineCommand, type Session } from '../../session.ts';
import { awaitDeletion, DELETION_FLAGS, deleteObject, deleteOptionsOf } from '../delete/deletion.ts';
import { LAST_APPLIED_COMMANDS } from './last-applied.ts';
import { applyResource } from './patch.ts';
import { findPrunable, prunableTypes } from './prune.ts';

const FLAGS = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAGS,
  ...VALIDATE_FLAGS,
  ...RECORD_FLAGS,
  ...DELETION_FLAGS,
  ...SUBRESOURCE_FLAGS,
  ...writeFlags('kubectl-client-side-apply'),
  force: flag.bool('Delete an object that refuses the change, and create it again.'),
  serverSide: flag.bool('Let the server merge, and keep track of who owns each field.'),
  forceConflicts: flag.bool('With --server-side, take over fields that others own.'),
  prune: flag.bool('Delete what was applied before and is no longer in the files. Needs -l or --all.'),
  pruneAllowlist: flag.stringArray('A kind to prune, such as core/v1/ConfigMap. May be repeated.'),
  all: flag.bool('Prune without a selector.'),
  wait: flag.bool('Return only when what was pruned is gone.'),
  overwrite: flag.notSimulated('bool', 'look at kubectl diff first', { default: true }),
  openapiPatch: flag.withoutEffect('bool', "Take the merge keys from the server's schema.", { default: true }),
};

type Flags = FlagValues<typeof FLAGS>;

function validate(flags: Flags, dryRun: DryRun): void {
  checkRules([
    [flags.forceConflicts && !flags.serverSide, '--force-conflicts only works with --server-side'],
    [
      dryRun === 'client' && flags.serverSide,
      "--dry-run=client doesn't work with --server-side (did you mean --dry-run=server instead?)",
    ],
    [flags.serverSide && flags.force, '--force cannot be used with --server-side'],
    [dryRun === 'server' && flags.force, '--dry-run=server cannot be used with --force'],
    [flags.all && flags.selector, 'cannot set --all and --selector at the same time'],
    [
      flags.prune && !flags.all && !flags.selector,
      'all resources selected for prune without explicitly passing --all. To prune all resources, pass the --all flag. If you did not mean to prune all resources, specify a label selector',
    ],
    [flags.prune && flags.force, '--force cannot be used with --prune'],
    [flags.subresource && !flags.serverSide, '--subresource can only be specified for --server-side'],
  ]);
}

async function remove(session: Session, resource: Resource, flags: Flags, dryRun: DryRun): Promise<void> {
  if (dryRun === 'client') return;
  const deleted = deleteObject(session, resource, deleteOptionsOf(session, flags, dryRun));
  if (dryRun === 'none' && (flags.force || flags.wait)) await awaitDeletion(session, [deleted], flags.timeout);
}

export const apply = defineCommand({
  name: 'apply',
  summary: 'Create objects from a manifest, or bring them into line with it',
  description: 'A field that was applied before and is now left out is removed. Fields that others have set stay.',
  usage: '(-f FILENAME | -k FOLDER)',
  examples: [
    ['Apply a file', 'kubectl apply -f web.yaml'],
    ['Apply every manifest below a folder', 'kubectl apply -R -f manifests/'],
    ['Have the server check a file, and change nothing', 'kubectl apply -f web.yaml --dry-run=server'],
  ],
  flags: FLAGS,
  subcommands: LAST_APPLIED_COMMANDS,
  async run(session, { args, flags, given }): Promise<void> {
    if (args.length > 0) throw session.usageError(`Unexpected args: [${args.join(' ')}]`);
    const dryRun = dryRunOf(session, flags);
    requireFiles(flags);
    validate(flags, dryRun);
    const report = createReport(session, flags, dryRun);
    const fieldManager = flags.serverSide && !given('fieldManager') ? 'kubectl' : flags.fieldManager;
    const write = { ...writeOptionsOf({ ...flags, fieldManager }, dryRun), force: flags.forceConflicts };
    const removeFirst = flags.force
      ? (resource: Resource): Promise<void> => remove(session, resource, flags, dryRun)
      : undefined;
    const pruned = flags.prune ? prunableTypes(session, flags.pruneAllowlist) : [];
    const entries = await readManifests(session, flags);
    if (entries.length === 0) throw new KubectlError('no objects passed to apply');

    const printsAtEnd = flags.output !== '' && flags.output !== 'name';
    const applied: KubeObject[] = [];
    await visitEach([...failures(entries), ...successes(entries)], async (read) => {
      const resource = { ...read, subresource: flags.subresource, object: withRecord(session, flags, read.object) };
      const { object, operation } = await applyResource(session, resource, {
        dryRun,
        write,
        serverSide: flags.serverSide,
        removeFirst,
      });
      applied.push(object);
      if (!printsAtEnd) report(object, operation);
    });
    if (printsAtEnd) report(applied.length === 1 && applied[0] ? applied[0] : asList(applied), '');
    for (const resource of findPrunable(session, pruned, applied, flags.selector)) {
      await remove(session, resource, flags, dryRun);
      report(resource.object, 'pruned');
    }
  },
});
