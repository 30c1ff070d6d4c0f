import { isApiError } from '../../../../kube/api/errors.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { completeResources } from '../../completion.ts';
import { attempt, KubectlError, throwWithUnread } from '../../errors.ts';
import {
  ALL_FLAGS,
  ALL_NAMESPACES_FLAGS,
  DRY_RUN_FLAGS,
  type DryRun,
  dryRunOf,
  FIELD_SELECTOR_FLAGS,
  FILE_FLAGS,
  SELECTOR_FLAGS,
} from '../../flags.ts';
import type { Address } from '../../resources/resource.ts';
import { failures, queryOf, runQuery, type Selection, successes } from '../../resources/select.ts';
import { defineCommand, type Session } from '../../session.ts';
import {
  awaitDeletion,
  DELETION_FLAGS,
  type Deleted,
  deletedLine,
  deleteObject,
  deleteOptionsOf,
  kindOf,
} from './deletion.ts';

const FLAGS = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAGS,
  ...FIELD_SELECTOR_FLAGS,
  ...ALL_FLAGS,
  ...ALL_NAMESPACES_FLAGS,
  ...DRY_RUN_FLAGS,
  ...DELETION_FLAGS,
  force: flag.bool('Remove the object at once, without waiting for its node to confirm.'),
  now: flag.bool('Allow one second to shut down.'),
  wait: flag.bool('Return only when the objects are gone.', { default: true }),
  ignoreNotFound: flag.bool('Take an object that does not exist for deleted.'),
  interactive: flag.bool('List the objects, and ask first.', { short: 'i' }),
  output: flag.string('"name" prints only type and name.', { short: 'o', values: ['name'] }),
  raw: flag.notSimulated('string', 'name the object by its type and name'),
};

type Flags = FlagValues<typeof FLAGS>;

/** 0 means at once only with --force, and --force alone means 0. */
function gracePeriodOf({ now, force, gracePeriod }: Flags): number {
  if (now && gracePeriod !== -1) throw new KubectlError('--now and --grace-period cannot be specified together');
  if (now || (gracePeriod === 0 && !force)) return 1;
  return force && gracePeriod < 0 ? 0 : gracePeriod;
}

function validate({ io }: Session, flags: Flags, gracePeriod: number): void {
  if (flags.output && flags.output !== 'name') {
    throw new KubectlError(`unexpected -o output mode: ${flags.output}. We only support '-o name'`);
  }
  if (!flags.force) return;
  if (gracePeriod > 0) throw new KubectlError('--force and --grace-period greater than 0 cannot be specified together');
  io.err(
    'Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.\n',
  );
}

/** What is named is not fetched first, so deleting needs no permission to read. */
async function findTargets(session: Session, selection: Selection): Promise<(Address | Error)[]> {
  const query = await queryOf(session, selection);
  if (query.by === 'selector') return runQuery(session, query, selection);
  return query.by === 'name' ? query.addresses : query.entries;
}

async function confirm({ io }: Session, targets: readonly Address[]): Promise<boolean> {
  io.out(`You are about to delete the following ${targets.length} resource(s):\n`);
  for (const target of targets) io.out(`${kindOf(target)}/${target.name}\n`);
  const question = 'Do you want to continue? (y/N): ';
  if (!io.stdin.isTerminal) io.out(question);
  const answer = await io.stdin.readLine(io.stdin.isTerminal ? question : undefined);
  return answer?.trim().toLowerCase() === 'y';
}

function resultLine(target: Address, flags: Flags, dryRun: DryRun): string {
  return flags.output ? `${kindOf(target)}/${target.name}\n` : deletedLine(target, dryRun, flags.force);
}

export const remove = defineCommand({
  name: 'delete',
  summary: 'Delete objects, by name, by label or by manifest',
  usage: '(TYPE (NAME... | -l SELECTOR | --all) | TYPE/NAME... | -f FILENAME)',
  examples: [
    ['Delete all that a file describes', 'kubectl delete -f shop.yaml'],
    ['Delete a Pod without waiting for it to shut down', 'kubectl delete pod web --force'],
    ['Delete by label', 'kubectl delete deploy,svc -l app=web'],
    ['Delete a ReplicaSet and keep its Pods', 'kubectl delete rs web --cascade=orphan'],
  ],
  flags: FLAGS,
  complete: completeResources(),
  async run(session, { args, flags, given }): Promise<void> {
    const { io } = session;
    const gracePeriod = gracePeriodOf(flags);
    const dryRun = dryRunOf(session, flags);
    const options = deleteOptionsOf(session, { ...flags, gracePeriod }, dryRun);
    const entries = await findTargets(session, { ...flags, args });
    validate(session, flags, gracePeriod);
    const targets = successes(entries);
    if (flags.interactive && !(await confirm(session, targets))) return io.out('deletion is cancelled\n');
    if (session.namespaceGiven && targets.some(({ type }) => !type.namespaced)) {
      io.err('Warning: deleting cluster-scoped resources, not scoped to the provided namespace\n');
    }

    const deleted: Deleted[] = [];
    const outcomes = targets.map((target) =>
      attempt(() => {
        if (dryRun !== 'client') deleted.push(deleteObject(session, target, options));
        io.out(resultLine(target, flags, dryRun));
      }),
    );
    const ignoresMissing = given('ignoreNotFound')
      ? flags.ignoreNotFound
      : flags.all || flags.selector || flags.fieldSelector;
    const counts = (error: Error): boolean => !(ignoresMissing && isApiError(error, 'NotFound'));
    throwWithUnread(failures(outcomes).filter(counts), failures(entries).filter(counts));
    if (targets.length === 0) io.out('No resources found\n');
    if (flags.wait && dryRun === 'none') await awaitDeletion(session, deleted, flags.timeout);
  },
});
