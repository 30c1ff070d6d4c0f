import { joinLines } from '../../../shell/bytes.ts';
import { flag } from '../../command-line/flags.ts';
import { HelmError } from '../error.ts';
import { DEPLOY_FLAGS, WAIT_FLAGS, warnOfBooleanWait } from '../release/deploy-flags.ts';
import { historyOf } from '../release/release.ts';
import { rollBack, rollbackOf } from '../release/rollback.ts';
import { removeRelease } from '../release/uninstall.ts';
import { defineCommand } from '../session.ts';
import { isDryRun } from './draft.ts';

export const rollback = defineCommand({
  name: 'rollback',
  summary: 'Go back to an earlier revision, as a new revision',
  usage: '<RELEASE> [REVISION]',
  examples: [['Back to revision 2; without a number, to the one before', 'helm rollback shop 2 -n shop']],
  flags: DEPLOY_FLAGS,
  async run(session, { args, flags }): Promise<void> {
    session.requireArguments(args, 1, Number.POSITIVE_INFINITY);
    warnOfBooleanWait(session, flags);
    const [name = '', revision = '0'] = args;
    if (!/^[-+]?\d+$/.test(revision))
      throw new HelmError(
        `could not convert revision to a number: strconv.Atoi: parsing "${revision}": invalid syntax`,
      );
    if (Number(revision) < 0) throw new HelmError('invalid release revision');
    const earlier = historyOf(session.client, session.namespace, name);
    if (isDryRun(session, flags)) rollbackOf(session, earlier, Number(revision));
    else await rollBack(session, earlier, Number(revision), flags);
    session.io.out('Rollback was a success! Happy Helming!\n');
  },
});

export const uninstall = defineCommand({
  name: 'uninstall',
  aliases: ['del', 'delete', 'un'],
  summary: 'Delete a release and its objects',
  usage: 'RELEASE_NAME [...]',
  examples: [['Remove a release', 'helm uninstall shop -n shop']],
  flags: {
    ...WAIT_FLAGS,
    keepHistory: flag.bool('Keep its revisions, so that it can be rolled back.'),
    ignoreNotFound: flag.bool('A missing release is no error.'),
    description: flag.string('With --keep-history, a description for the last revision.'),
    dryRun: flag.bool('Change nothing.'),
    cascade: flag.notSimulated('string', 'use kubectl delete --cascade', { default: 'background' }),
  },
  async run(session, { args, flags }): Promise<void> {
    session.requireArguments(args, 1, Number.POSITIVE_INFINITY);
    warnOfBooleanWait(session, flags);
    for (const name of args) {
      const latest = historyOf(session.client, session.namespace, name).at(-1);
      if (!latest && !flags.ignoreNotFound)
        throw new HelmError(`uninstall: Release not loaded: ${name}: release: not found`);
      const kept = latest && !flags.dryRun ? await removeRelease(session, latest, flags) : [];
      const keptLines = kept.map((resource) => `[${resource.type.kind}] ${resource.name}`);
      if (kept.length > 0)
        session.io.out(joinLines(['These resources were kept due to the resource policy:', ...keptLines, '']));
      session.io.out(`release "${name}" uninstalled\n`);
    }
  },
});
