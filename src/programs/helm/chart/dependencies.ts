// Fills a chart's charts/ folder from the dependencies in its Chart.yaml, and notes their versions in Chart.lock.
import { hash } from 'node:crypto';
import { toGoJson } from '../../../base/go-format.ts';
import { getKey, isObject } from '../../../base/json.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import { joinPath } from '../../../shell/paths.ts';
import type { Invocation } from '../../../shell/program.ts';
import { HelmError } from '../error.ts';
import { chartsAt, newestMatching } from '../repository/catalogue.ts';
import { readRepositories } from '../repository/repositories.ts';
import { type Chart, type Dependency, dependenciesIn, textOf } from './chart.ts';
import { loadLocalChart, saveArchive } from './locate.ts';
import { readYaml } from './values.ts';

const LOCK_FILE = 'Chart.lock';
const FIELD_ORDER = ['name', 'version', 'repository', 'condition', 'tags', 'enabled', 'import-values', 'alias'];

function digestOf(wanted: readonly Dependency[], locked: readonly Dependency[]): string {
  const text = toGoJson([wanted, locked], 0, (object) =>
    FIELD_ORDER.filter((key) => getKey(object, key) !== undefined).map((key) => [key, getKey(object, key)]),
  );
  return `sha256:${hash('sha256', text)}`;
}

const isLocal = ({ repository }: Dependency): boolean => repository === '' || repository.startsWith('file://');

function candidatesFor(io: Invocation, folder: string, dependency: Dependency): Chart[] {
  const { name, repository } = dependency;
  if (isLocal(dependency)) {
    const given = repository.slice('file://'.length) || `charts/${name}`;
    const path = io.files.resolve(given.startsWith('/') ? given : joinPath(folder, given));
    if (!io.files.stat(path)) throw new HelmError(`directory ${path} not found`);
    return [loadLocalChart(io.files, path)];
  }
  const known = readRepositories(io).find((each) => [`@${each.name}`, `alias:${each.name}`].includes(repository));
  if (!known && !repository.includes('://'))
    throw new HelmError(`no repository definition for ${repository}. Please add them via 'helm repo add'`);
  return chartsAt(known?.url ?? repository).filter(({ metadata }) => metadata.name === name);
}

/** Gives each dependency with the version that was saved. */
function fetchAll(io: Invocation, folder: string, dependencies: readonly Dependency[]): Dependency[] {
  const found = dependencies.map((dependency) => ({
    dependency,
    chart: newestMatching(candidatesFor(io, folder, dependency), dependency.version ?? ''),
  }));
  const missing = found
    .filter(({ chart }) => !chart)
    .map(
      ({ dependency: { name, repository, version } }) => `"${name}" (repository "${repository}", version "${version}")`,
    );
  if (missing.length > 0) {
    const advice =
      'Make sure a matching chart version exists in the repo, or change the version constraint in Chart.yaml';
    throw new HelmError(
      `can't get a valid version for ${missing.length} subchart(s): ${missing.join(', ')}. ${advice}`,
    );
  }
  const target = joinPath(folder, 'charts');
  const saved: string[] = [];
  io.out(`Saving ${found.length} charts\n`);
  for (const { dependency, chart } of found) {
    const { name, repository } = dependency;
    if (!isLocal(dependency)) io.out(`Downloading ${name} from repo ${repository}\n`);
    if (!repository)
      io.out(`Dependency ${name} did not declare a repository. Assuming it exists in the charts directory\n`);
    else if (chart) saved.push(saveArchive(io, chart, target));
  }
  io.out('Deleting outdated charts\n');
  for (const path of io.files.list(target).map((name) => joinPath(target, name)))
    if (path.endsWith('.tgz') && !saved.includes(path)) io.files.remove(path);
  return found.map(({ dependency: { name, repository }, chart }) => ({
    name,
    repository,
    version: chart?.metadata.version,
  }));
}

export function updateDependencies(io: Invocation, folder: string): void {
  const { dependencies: wanted } = loadLocalChart(io.files, folder).metadata;
  if (!wanted) return;
  const dependencies = fetchAll(io, folder, wanted);
  const lock = { dependencies, digest: digestOf(wanted, dependencies), generated: new Date(io.now()).toISOString() };
  io.files.write(joinPath(folder, LOCK_FILE), toYaml(lock));
}

/** Fetches the versions that the lock file names. */
export function buildDependencies(io: Invocation, folder: string): void {
  const chart = loadLocalChart(io.files, folder);
  const lock = readYaml(textOf(chart, LOCK_FILE));
  if (!isObject(lock)) updateDependencies(io, folder);
  else if (lock.digest === digestOf(chart.metadata.dependencies ?? [], dependenciesIn(lock.dependencies)))
    fetchAll(io, folder, dependenciesIn(lock.dependencies));
  else
    throw new HelmError(
      `the lock file (${LOCK_FILE}) is out of sync with the dependencies file (Chart.yaml). Please update the dependencies with 'helm dependency update'`,
    );
}
