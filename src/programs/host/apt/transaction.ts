import { distance } from 'fastest-levenshtein';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { wildcard } from '../../../base/regex.ts';
import { CATALOGUE, KUBERNETES_PACKAGES } from '../../../machine/packages/catalogue.ts';
import type { Packages } from '../../../machine/packages/packages.ts';
import { compareVersions } from '../../../machine/packages/repositories.ts';
import type { Options } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import { print } from '../host-command.ts';

export class AptError extends Error {}

export interface AptCall {
  io: Invocation;
  packages: Packages;
  options: Options;
  operands: string[];
}

/** The version that each package is to have; undefined for one to remove. */
export type Changes = Map<string, string | undefined>;

export const READING = [
  'Reading package lists... Done',
  'Building dependency tree... Done',
  'Reading state information... Done',
];

const NODE_PACKAGES = [...KUBERNETES_PACKAGES, 'containerd'];

/** Such as `kubeadmn`, or yum's `kubelet-1.34.3`. */
function isMistyped(name: string): boolean {
  if (name === 'kubectx' || name === 'containerd.io') return false;
  return NODE_PACKAGES.some((each) => distance(name, each) <= 2 || name.startsWith(each));
}

/** Ubuntu has far more packages than the catalogue, so only a slip in a known name is surely not there. */
export function refuseUncatalogued(requests: readonly string[]): void {
  const names = requests.map((request) => request.split('=')[0] ?? '');
  const lacking = names.find((name) => !CATALOGUE.has(name) && !isMistyped(name));
  if (lacking !== undefined) throw new NotSimulated(`the package ${lacking}`, '`apt list` shows those that are');
}

/** Adds `name` or `name=version` to the changes, with what it depends on. */
export function planInstall(packages: Packages, request: string, changes: Changes): void {
  const [name = '', wanted] = request.split('=');
  const candidate = packages.candidate(name);
  if (!candidate) throw new AptError(`Unable to locate package ${name}`);
  const available = [...packages.offers(name).map((offer) => offer.version), packages.installed.get(name) ?? candidate];
  const version = wanted === undefined ? candidate : available.find((each) => wildcard(wanted).test(each));
  if (!version) throw new AptError(`Version '${wanted}' for '${name}' was not found`);
  changes.set(name, version);
  for (const needed of CATALOGUE.get(name)?.depends ?? []) {
    if (!packages.installed.has(needed) && !changes.has(needed)) planInstall(packages, needed, changes);
  }
}

function sorted(
  packages: Packages,
  changes: Changes,
): Record<'added' | 'upgraded' | 'downgraded' | 'removed' | 'held', string[]> {
  const where = (test: (before: string | undefined, after: string | undefined) => unknown): string[] =>
    [...changes].flatMap(([name, version]) => (test(packages.installed.get(name), version) ? name : [])).sort();
  return {
    added: where((before) => !before),
    upgraded: where((before, after) => before && after && compareVersions(after, before) > 0),
    downgraded: where((before, after) => before && after && compareVersions(after, before) < 0),
    removed: where((_, after) => !after),
    held: [...changes.keys()].filter((name) => packages.held.has(name)),
  };
}

/** apt asks before it does more than it was told to, and `-y` does not cover what is risky. */
async function isAgreed(
  { io, options, operands }: AptCall,
  changes: Changes,
  kinds: ReturnType<typeof sorted>,
): Promise<boolean> {
  const isHeld = kinds.held.length > 0 && !options.has('allow-change-held-packages');
  const isDowngrade = kinds.downgraded.length > 0 && !options.has('allow-downgrades');
  if (options.has('y')) {
    if (isHeld) throw new AptError('Held packages were changed and -y was used without --allow-change-held-packages.');
    if (isDowngrade) throw new AptError('Packages were downgraded and -y was used without --allow-downgrades.');
    return true;
  }
  if (!isHeld && !isDowngrade && kinds.removed.length === 0 && changes.size <= operands.length) return true;
  return /^(y|yes)?$/i.test((await io.stdin.readLine('Do you want to continue? [Y/n] '))?.trim() ?? 'n');
}

/** Says what will change, asks where apt would, and does it. */
export async function carryOut(call: AptCall, wanted: Changes, purge = false): Promise<number> {
  const { io, packages, options } = call;
  const changes: Changes = new Map(
    [...wanted].filter(([name, version]) => options.has('reinstall') || packages.installed.get(name) !== version),
  );
  const kinds = sorted(packages, changes);
  const section = (heading: string, names: string[]): string[] =>
    names.length > 0 ? [`The following ${heading}:`, `  ${names.join(' ')}`] : [];
  const downgraded = kinds.downgraded.length > 0 ? `${kinds.downgraded.length} downgraded, ` : '';
  const left = packages.upgradable().filter((name) => !changes.has(name)).length;
  print(io, [
    ...[...wanted].flatMap(([name, version]) =>
      changes.has(name) || !version ? [] : `${name} is already the newest version (${version}).`,
    ),
    ...section('packages will be REMOVED', kinds.removed),
    ...section('NEW packages will be installed', kinds.added),
    ...section('held packages will be changed', kinds.held),
    ...section('packages will be upgraded', kinds.upgraded),
    ...section('packages will be DOWNGRADED', kinds.downgraded),
    `${kinds.upgraded.length} upgraded, ${kinds.added.length} newly installed, ${downgraded}${kinds.removed.length} to remove and ${left} not upgraded.`,
  ]);
  if (changes.size === 0 || options.has('s')) return 0;
  if (!(await isAgreed(call, changes, kinds))) return print(io, ['Abort.']) + 1;
  for (const [name, version] of [...changes].reverse()) {
    print(io, [
      version ? `Setting up ${name} (${version}) ...` : `Removing ${name} (${packages.installed.get(name)}) ...`,
    ]);
    packages.held.delete(name);
    if (version) packages.install(name, version);
    else packages.remove(name, { purge });
  }
  return 0;
}
