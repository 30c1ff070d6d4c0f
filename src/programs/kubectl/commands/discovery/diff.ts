import { NotSimulated } from '../../../../base/not-simulated.ts';
import { compareText } from '../../../../base/text.ts';
import { isApiError } from '../../../../kube/api/errors.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import type { WriteOptions } from '../../../../kube/api/request.ts';
import { shapeOfKind } from '../../../../kube/api/schema/shapes.ts';
import type { Call } from '../../../command-line/command.ts';
import { flag } from '../../../command-line/flags.ts';
import { attempt, errorText, isReported, KubectlError, throwAll } from '../../errors.ts';
import { FILE_FLAGS, fieldManagerFlags, PRINT_FLAGS, SELECTOR_FLAGS } from '../../flags.ts';
import { readManifests } from '../../resources/manifests.ts';
import { createObject, fetchObject, patchObject, type Resource } from '../../resources/resource.ts';
import { failures, successes } from '../../resources/select.ts';
import { requireFiles } from '../../resources/sources.ts';
import { since } from '../../revised.ts';
import { defineCommand, type Session } from '../../session.ts';
import { patchToApply } from '../apply/patch.ts';
import { findPrunable, prunableTypes } from '../apply/prune.ts';
import { type Comparison, unifiedDiff } from './unified-diff.ts';

const DIFFERS = 1;
const TROUBLE = 2;

const FLAGS = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAGS,
  ...fieldManagerFlags('kubectl-client-side-apply'),
  showManagedFields: PRINT_FLAGS.showManagedFields,
  showSecrets: since('diffShowSecrets', flag.bool("Show a Secret's values, in place of stars.")),
  serverSide: flag.bool('Compare with what a server-side apply would leave.'),
  forceConflicts: flag.bool('With --server-side, take over fields that others own.'),
  prune: flag.bool('Also show what apply --prune would delete.'),
  pruneAllowlist: flag.stringArray('A kind to prune, such as core/v1/ConfigMap. May be repeated.'),
  concurrency: flag.withoutEffect('int', 'How many objects to compare at once.', { default: 1 }),
};

type DiffCall = Call<typeof FLAGS>;

function fileNameOf({ type, namespace = '', name }: Resource): string {
  return [...(type.group ? [type.group] : []), type.version, type.kind, namespace, name].join('.');
}

/** What `apply` would leave, but for the annotation in which it notes the manifest. */
function dryApply(
  session: Session,
  resource: Resource,
  live: KubeObject | undefined,
  { flags, given }: DiffCall,
): KubeObject {
  const { object } = resource;
  const fieldManager = flags.serverSide && !given('fieldManager') ? 'kubectl' : flags.fieldManager;
  const options: WriteOptions = { dryRun: true, fieldManager, force: flags.forceConflicts };
  if (flags.serverSide) return patchObject(session, resource, 'apply', object, options);
  if (!live) return createObject(session, resource, object, options);
  const shape = shapeOfKind(live);
  const wanted = { ...object, metadata: { annotations: {}, ...object.metadata } };
  const patch = patchToApply(session, resource, wanted, live);
  return patchObject(session, resource, shape ? 'strategic' : 'merge', patch, options);
}

async function compare(session: Session, call: DiffCall): Promise<Comparison[]> {
  const { args, flags } = call;
  if (args.length > 0) throw session.usageError(`Unexpected args: [${args.join(' ')}]`);
  requireFiles(flags);
  if (flags.forceConflicts && !flags.serverSide)
    throw new KubectlError('--force-conflicts only works with --server-side');
  const entries = await readManifests(session, flags);
  const applied = successes(entries).map((resource) => {
    const found = attempt(() => fetchObject(session, resource));
    if (found instanceof Error && !isApiError(found, 'NotFound')) throw found;
    const live = found instanceof Error ? undefined : found;
    return { fileName: fileNameOf(resource), live, merged: dryApply(session, resource, live, call) };
  });
  throwAll(failures(entries));
  const types = flags.prune ? prunableTypes(session, flags.pruneAllowlist) : [];
  const kept = applied.map(({ merged }) => merged);
  const pruned = findPrunable(session, types, kept, flags.selector);
  return [
    ...applied,
    ...pruned.map((resource) => ({ fileName: fileNameOf(resource), live: resource.object, merged: undefined })),
  ];
}

async function printDifferences(session: Session, call: DiffCall): Promise<number> {
  const { io, context } = session;
  if (io.env.KUBECTL_EXTERNAL_DIFF) throw new NotSimulated('KUBECTL_EXTERNAL_DIFF', 'unset it');
  const comparisons = (await compare(session, call)).sort((a, b) => compareText(a.fileName, b.fileName));
  const folder = (side: string): string => `/tmp/${side}-${context.random.below(2 ** 32)}`;
  const options = { liveFolder: folder('LIVE'), mergedFolder: folder('MERGED'), now: io.now(), ...call.flags };
  const text = (await Promise.all(comparisons.map((comparison) => unifiedDiff(comparison, options)))).join('');
  io.out(text);
  return text ? DIFFERS : 0;
}

export const diff = defineCommand({
  name: 'diff',
  summary: 'Show what applying a manifest would change',
  description: 'It exits with 0 where nothing would change, 1 where something would, and 2 after an error.',
  usage: '(-f FILENAME | -k FOLDER)',
  examples: [['Look before applying', 'kubectl diff -f web.yaml']],
  flags: FLAGS,
  run: (session, call) =>
    printDifferences(session, call).catch((error: unknown) => {
      if (!isReported(error)) throw error;
      session.io.err(`${errorText(error)}\n`);
      return TROUBLE;
    }),
});
