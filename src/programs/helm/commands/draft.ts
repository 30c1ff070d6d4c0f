// What install, upgrade and template share: from a command line to a rendered release.

import { partition } from 'es-toolkit';
import semver from 'semver';
import { goQuote } from '../../../base/go-format.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import { type Chart, configured, missingDependencies, refuseMissing } from '../chart/chart.ts';
import { updateDependencies } from '../chart/dependencies.ts';
import { VALUE_FLAGS } from '../chart/given-values.ts';
import { locateChart, SOURCE_FLAGS } from '../chart/locate.ts';
import { checkSchemas } from '../chart/schema.ts';
import { plain, shapeWarnings, type Values } from '../chart/values.ts';
import { framed, HelmError } from '../error.ts';
import { DEPLOY_FLAGS } from '../release/deploy-flags.ts';
import type { Release } from '../release/release.ts';
import { type Hook, withSecretsHidden } from '../render/documents.ts';
import { kubeVersionFor, type RenderRequest, render } from '../render/render.ts';
import type { HelmSession } from '../session.ts';

const NAME_PATTERN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const LONGEST_NAME = 53;
const HOOK_EVENT = /^((pre|post)-(install|upgrade|rollback|delete)|test(-success)?)$/i;

export const DRAFT_FLAGS = {
  ...SOURCE_FLAGS,
  ...VALUE_FLAGS,
  ...DEPLOY_FLAGS,
  createNamespace: flag.bool('Make the namespace if it is missing.'),
  description: flag.string('A description for this revision.'),
  skipCrds: flag.bool("Leave out the files of the chart's crds folder. Templates that hold a CRD are not affected."),
  takeOwnership: flag.bool('Take over objects that exist and belong to no release, or to another.'),
  rollbackOnFailure: flag.bool('Wait, and undo the change if it fails.'),
  atomic: flag.bool('The old name of --rollback-on-failure.', {
    hidden: true,
    deprecated: 'use --rollback-on-failure instead',
  }),
  dependencyUpdate: flag.bool('Fetch the dependencies if any is missing.'),
  labels: flag.stringSlice('Labels for the release, as key=value.', { short: 'l' }),
  postRenderer: flag.notSimulated('string', 'pipe helm template into kubectl'),
  postRendererArgs: flag.notSimulated('string', 'pipe helm template into kubectl'),
  disableOpenapiValidation: flag.notSimulated('bool', 'mend the manifest'),
  enableDns: flag.notSimulated('bool', 'pass the address as a value'),
  hideSecret: flag.bool('With --dry-run, leave the Secrets out of the manifest.'),
  renderSubchartNotes: flag.notSimulated('bool', "read the subchart's NOTES.txt"),
};

export type DraftFlags = FlagValues<typeof DRAFT_FLAGS>;

export const NAMING_FLAGS = {
  generateName: flag.bool("Make up the release's name.", { short: 'g' }),
  nameTemplate: flag.notSimulated('string', 'give the name as the first argument'),
  replace: flag.bool('Use the name of a release that failed or was uninstalled.'),
};

export function isDryRun(session: HelmSession, { dryRun }: { dryRun: string }): boolean {
  if (dryRun === 'unset') session.log('WARN', "--dry-run is deprecated and should be replaced with '--dry-run=client'");
  if (!['unset', 'client', 'server', 'true', 'false', 'none'].includes(dryRun)) {
    throw new HelmError(`invalid dry-run value (${goQuote(dryRun)}). Must be "none", "server", or "client"`);
  }
  return dryRun !== 'none' && dryRun !== 'false';
}

/** Secrets can be left out only of a manifest that is never applied. */
export function checkHiding(session: HelmSession, { hideSecret }: DraftFlags, dryRun: boolean): void {
  if (!hideSecret || dryRun) return;
  const problem = 'hiding Kubernetes secrets requires a dry-run mode';
  session.log('ERROR', problem);
  throw new HelmError(problem);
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
  session.log('ERROR', 'release name check failed', { error: problem });
  throw new HelmError(`release name check failed: ${problem}`);
}

export function checkName(session: HelmSession, name: string): void {
  if (NAME_PATTERN.test(name) && name.length <= LONGEST_NAME) return;
  const rule = `must match regex ${NAME_PATTERN.source} and the length must not be longer than ${LONGEST_NAME}`;
  refuseName(session, `release name ${goQuote(name)}: invalid release name, ${rule}`);
}

export function installableChart(session: HelmSession, reference: string, flags: DraftFlags): Chart {
  const { io } = session;
  let chart = locateChart(io, reference, flags);
  if (chart.metadata.type === 'library') throw new HelmError('library charts are not installable');
  if (chart.metadata.deprecated) session.log('WARN', 'this chart is deprecated');
  if (flags.dependencyUpdate && missingDependencies(chart).length > 0) {
    updateDependencies(io, reference);
    chart = locateChart(io, reference, flags);
  }
  framed(
    "an error occurred while checking for chart dependencies. You may need to run 'helm dependency build' to fetch missing dependencies",
    () => refuseMissing(chart),
  );
  return chart;
}

type Surroundings = Pick<RenderRequest, 'namespace' | 'random' | 'now'>;

export function renderSurroundings({ namespace, context, io }: HelmSession): Surroundings {
  return { namespace, random: context.random, now: io.now() };
}

function checkKubeVersion({ metadata: { kubeVersion: range } }: Chart, version: string): void {
  if (range && !semver.satisfies(semver.coerce(version) ?? '', String(range).replaceAll(',', ' ')))
    throw new HelmError(`chart requires kubeVersion: ${range} which is incompatible with Kubernetes ${version}`);
}

function labelsFrom(pairs: readonly string[]): Release['labels'] {
  const wrong = pairs.find((pair) => !pair.includes('='));
  if (wrong) throw new HelmError(`${wrong} must be formatted as key=value`);
  return Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s)));
}

/** A document that names any unknown event is dropped altogether. */
function knownHooks(session: HelmSession, hooks: readonly Hook[]): Hook[] {
  const [known, unknown] = partition(hooks, ({ events }) => events.every((event) => HOOK_EVENT.test(event)));
  for (const { events } of unknown) session.log('INFO', 'skipping unknown hooks', { hookTypes: events.join(',') });
  return known;
}

export function draftRelease(
  session: HelmSession,
  { chart, values, flags }: { chart: Chart; values: Values; flags: DraftFlags },
  request: Omit<RenderRequest, keyof Surroundings>,
  description: string,
): Release {
  const { namespace, io } = session;
  for (const warning of shapeWarnings(chart.values, values, chart.metadata.name))
    session.log('INFO', `warning: ${warning}`);
  const ready = configured(chart, values);
  if (!flags.skipSchemaValidation) checkSchemas(ready);
  const kubeVersion = request.kubeVersion || (request.client && session.context.controlPlane.apiServers.version);
  checkKubeVersion(chart, kubeVersionFor(kubeVersion));
  const { manifest, hooks: marked, notes } = render(ready, { ...request, kubeVersion, ...renderSurroundings(session) });
  const hooks = knownHooks(session, marked);
  // A release keeps the values of subcharts only where Chart.yaml declares dependencies.
  const recorded = chart.metadata.dependencies ? ready : configured({ ...chart, subcharts: [] }, values);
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
    chart: { metadata: chart.metadata, values: plain(recorded.values) },
    config: Object.keys(values).length > 0 ? plain(values) : undefined,
    manifest: flags.hideSecret ? withSecretsHidden(manifest) : manifest,
    hooks: hooks.length > 0 ? hooks : undefined,
    version: request.revision,
    namespace,
    apply_method: 'ssa',
    labels: labelsFrom(flags.labels),
  };
}

/** Undoing a failure needs the wait that finds it. */
export function withImpliedWait(flags: DraftFlags): DraftFlags {
  return flags.rollbackOnFailure || flags.atomic ? { ...flags, rollbackOnFailure: true, wait: 'watcher' } : flags;
}
