// What install, upgrade and template share: from a command line to a rendered release.
import { goQuote } from '../../../base/go-format.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import { type Chart, configured } from '../chart/chart.ts';
import { VALUE_FLAGS } from '../chart/given-values.ts';
import { SOURCE_FLAGS } from '../chart/locate.ts';
import { plain, type Values } from '../chart/values.ts';
import { HelmError } from '../error.ts';
import { DEPLOY_FLAGS } from '../release/deploy.ts';
import type { Release } from '../release/release.ts';
import { type RenderRequest, render } from '../render/render.ts';
import type { HelmSession } from '../session.ts';

const NAME_PATTERN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const LONGEST_NAME = 53;

export const DRAFT_FLAGS = {
  ...SOURCE_FLAGS,
  ...VALUE_FLAGS,
  ...DEPLOY_FLAGS,
  createNamespace: flag.bool('Make the namespace if it is missing.'),
  description: flag.string('A description for this revision.'),
  dryRun: flag.string('Change nothing, and print the manifest: "client" or "server".', {
    default: 'none',
    bare: 'unset',
    values: ['client', 'server'],
  }),
  skipCrds: flag.bool("Leave out the files of the chart's crds folder. Templates that hold a CRD are not affected."),
  takeOwnership: flag.bool('Take over objects that exist and belong to no release, or to another.'),
  rollbackOnFailure: flag.bool('Wait, and undo the change if it fails.'),
  atomic: flag.bool('The old name of --rollback-on-failure.', {
    hidden: true,
    deprecated: 'use --rollback-on-failure instead',
  }),
  dependencyUpdate: flag.notSimulated('bool', 'use helm pull to put the chart into charts/'),
  labels: flag.notSimulated('string', 'use --description', { short: 'l' }),
  postRenderer: flag.notSimulated('string', 'pipe helm template into kubectl'),
};

export type DraftFlags = FlagValues<typeof DRAFT_FLAGS>;

export const NAMING_FLAGS = { generateName: flag.bool("Make up the release's name.", { short: 'g' }) };

export function isDryRun(session: HelmSession, { dryRun }: { dryRun: string }): boolean {
  if (dryRun === 'unset') session.log('WARN', "--dry-run is deprecated and should be replaced with '--dry-run=client'");
  if (!['unset', 'client', 'server', 'true', 'false', 'none'].includes(dryRun)) {
    throw new HelmError(`invalid dry-run value (${goQuote(dryRun)}). Must be "none", "server", or "client"`);
  }
  return dryRun !== 'none' && dryRun !== 'false';
}

export function nameAndChart(
  { io }: HelmSession,
  args: readonly string[],
  generateName: boolean,
  fallback?: string,
): [string, string] {
  const [first = '', second, ...more] = args;
  if (more.length > 0) throw new HelmError(`expected at most two arguments, unexpected arguments: ${more.join(', ')}`);
  if (second !== undefined && generateName) throw new HelmError('cannot set --generate-name and also specify a name');
  if (second !== undefined) return [first, second];
  const stem = first.replace(/\/+$/, '').replace(/.*\//, '').replace(/\..*/, '') || 'chart';
  const name = generateName ? `${stem}-${Math.floor(io.now() / 1000)}` : fallback;
  if (!name) throw new HelmError('must either provide a name or specify --generate-name');
  return [name, first];
}

export function refuseName(session: HelmSession, problem: string): never {
  session.log('ERROR', 'release name check failed', problem);
  throw new HelmError(`release name check failed: ${problem}`);
}

export function checkName(session: HelmSession, name: string): void {
  if (NAME_PATTERN.test(name) && name.length <= LONGEST_NAME) return;
  const rule = `must match regex ${NAME_PATTERN.source} and the length must not be longer than ${LONGEST_NAME}`;
  refuseName(session, `release name ${goQuote(name)}: invalid release name, ${rule}`);
}

export function draftRelease(
  session: HelmSession,
  chart: Chart,
  values: Values,
  request: Omit<RenderRequest, 'random' | 'namespace'>,
  description: string,
): Release {
  const { namespace, context, io } = session;
  const ready = configured(chart, values);
  const { manifest, hooks, notes } = render(ready, { ...request, namespace, random: context.random });
  const now = new Date(io.now()).toISOString();
  return {
    name: request.name,
    info: {
      first_deployed: now,
      last_deployed: now,
      description,
      status: request.isUpgrade ? 'pending-upgrade' : 'pending-install',
      notes: notes || undefined,
    },
    chart: { metadata: chart.metadata, values: plain(ready.values) },
    config: Object.keys(values).length > 0 ? plain(values) : undefined,
    manifest,
    hooks: hooks.length > 0 ? hooks : undefined,
    version: request.revision,
    namespace,
    apply_method: 'ssa',
  };
}

/** Undoing a failure needs the wait that finds it. */
export function withImpliedWait(flags: DraftFlags): DraftFlags {
  return flags.rollbackOnFailure || flags.atomic ? { ...flags, rollbackOnFailure: true, wait: 'watcher' } : flags;
}
