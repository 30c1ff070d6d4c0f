import { MINUTE } from '../../../base/clock.ts';
import { goQuote } from '../../../base/go-format.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import type { HelmSession } from '../session.ts';

const WAIT_STRATEGIES = ['watcher', 'hookOnly', 'legacy'];

function parseWait(text: string): string {
  if ([...WAIT_STRATEGIES, 'true', 'false'].includes(text)) return text;
  throw new Error(`invalid wait input ${goQuote(text)}. Valid inputs are watcher, hookOnly, and legacy`);
}

export const WAIT_FLAGS = {
  wait: {
    ...flag.string('Wait until the objects are ready.', {
      bare: 'watcher',
      default: 'hookOnly',
      values: WAIT_STRATEGIES,
    }),
    parse: parseWait,
  },
  timeout: flag.duration('How long to wait.', { default: 5 * MINUTE }),
  noHooks: flag.bool("Skip the chart's hooks."),
};

export const DEPLOY_FLAGS = {
  ...WAIT_FLAGS,
  dryRun: flag.string('Change nothing, and print the manifest: "client" or "server".', {
    default: 'none',
    bare: 'unset',
    values: ['client', 'server'],
  }),
  waitForJobs: flag.bool('With --wait, wait for Jobs to end too.'),
  forceConflicts: flag.bool('Take over fields that someone else has changed.'),
  forceReplace: flag.bool('Refused, since objects are applied on the server; see --force-conflicts.'),
  force: flag.bool('The old name of --force-replace.', { hidden: true, deprecated: 'use --force-replace instead' }),
  serverSide: flag.notSimulated('string', 'objects are always applied on the server', {
    bare: 'true',
    default: 'true',
  }),
  cleanupOnFail: flag.bool('If an upgrade or a rollback fails, delete the objects that it made.'),
  historyMax: flag.int('How many revisions to keep; 0 keeps all.', { default: 10 }),
};

export type DeployOptions = FlagValues<typeof DEPLOY_FLAGS> & { takeOwnership?: boolean };

export const waits = ({ wait }: { wait: string }): boolean => wait !== 'hookOnly' && wait !== 'false';

export function warnOfBooleanWait(session: HelmSession, { wait }: { wait: string }): void {
  if (WAIT_STRATEGIES.includes(wait)) return;
  const successor = wait === 'true' ? 'watcher' : 'hookOnly';
  session.log('WARN', `--wait=${wait} is deprecated (boolean value) and can be replaced with --wait=${successor}`);
}
