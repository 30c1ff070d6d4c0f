import { NotSimulated } from '../../../base/not-simulated.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import type { Content } from '../../../shell/bytes.ts';
import { FileError, type Files } from '../../../shell/files.ts';
import { joinPath } from '../../../shell/paths.ts';
import type { Invocation } from '../../../shell/program.ts';
import { flag } from '../../command-line/flags.ts';
import { HelmError } from '../error.ts';
import { chartsAt, newestMatching, REPOSITORY_URL } from '../repository/catalogue.ts';
import { readRepositories } from '../repository/repositories.ts';
import { isGzipped, pack, unpack } from './archive.ts';
import { type Chart, type ChartFiles, chartOf } from './chart.ts';
import { ignoreTest } from './patterns.ts';

const NO_LOGIN = 'the simulated repository is open to all';
const UNSIGNED = 'the charts are not signed';

export const LOGIN_FLAGS = {
  username: flag.notSimulated('string', NO_LOGIN),
  password: flag.notSimulated('string', NO_LOGIN),
  passCredentials: flag.notSimulated('bool', NO_LOGIN),
  caFile: flag.notSimulated('string', NO_LOGIN),
  certFile: flag.notSimulated('string', NO_LOGIN),
  keyFile: flag.notSimulated('string', NO_LOGIN),
  insecureSkipTlsVerify: flag.withoutEffect('bool', "Do not check the repository's certificate."),
};

export const DOWNLOAD_FLAGS = {
  ...LOGIN_FLAGS,
  plainHttp: flag.notSimulated('bool', 'use a repository in place of a registry'),
  verify: flag.notSimulated('bool', UNSIGNED),
  keyring: flag.notSimulated('string', UNSIGNED),
};

export const SOURCE_FLAGS = {
  ...DOWNLOAD_FLAGS,
  version: flag.string('A version of the chart, or a range such as ^1.0.0. The newest by default.'),
  repo: flag.string('The URL of the repository, for a chart named without one.'),
  devel: flag.withoutEffect('bool', 'Take pre-releases too; the simulated repository has none.'),
};

function filesIn(files: Files, root: string): [string, Content][] {
  const rules = joinPath(root, '.helmignore');
  const isIgnored = ignoreTest(files.stat(rules) ? files.read(rules) : '');
  const walk = (prefix: string): [string, Content][] =>
    files.list(joinPath(root, prefix)).flatMap((name): [string, Content][] => {
      const path = joinPath(root, prefix + name);
      const isFolder = files.stat(path)?.kind === 'folder';
      if (isIgnored(prefix + name, isFolder)) return [];
      if (!isFolder) return [[prefix + name, files.readBytes(path)]];
      return files.linkTarget(path) === undefined ? walk(`${prefix}${name}/`) : [];
    });
  return walk('');
}

function loadArchive(files: Files, path: string): Chart {
  const bytes = files.readBytes(path);
  if (!isGzipped(bytes)) {
    const problem = /\.ya?ml$/.test(path)
      ? 'seems to be a YAML file, but expected a gzipped archive'
      : "does not appear to be a gzipped archive; got 'application/octet-stream'";
    throw new HelmError(`file '${files.resolve(path)}' ${problem}`);
  }
  const content = unpack(bytes);
  if (!content.has('Chart.yaml')) throw new HelmError('unable to load chart archive');
  return chartOf(content);
}

export function loadLocalChart(files: Files, path: string): Chart {
  const kind = files.stat(path)?.kind;
  if (!kind) throw new FileError('ENOENT', 'stat', path);
  if (kind === 'file') return loadArchive(files, path);
  const marker = joinPath(files.resolve(path), 'Chart.yaml');
  if (!files.stat(marker))
    throw new HelmError(`unable to detect chart at ${marker}: open ${marker}: no such file or directory`);
  return chartOf(new Map(filesIn(files, path)));
}

export function writeChart(files: Files, folder: string, chart: ChartFiles): void {
  for (const [path, content] of chart) files.write(joinPath(folder, path), content, { parents: true });
}

export function saveArchive(io: Invocation, { metadata, files }: Chart, folder: string): string {
  const path = joinPath(folder === '.' ? io.cwd : folder, `${metadata.name}-${metadata.version}.tgz`);
  io.files.write(path, pack(metadata.name, new Map([...files, ['Chart.yaml', toYaml(metadata)]]), io.now()), {
    parents: true,
  });
  return path;
}

export function fetchChart(
  io: Invocation,
  reference: string,
  { version, repo }: { version: string; repo: string },
): Chart {
  if (reference.includes('://'))
    throw new NotSimulated('a chart from a URL or a registry', `add the repository ${REPOSITORY_URL}`);
  const [repository = '', name] = repo ? [repo, reference] : reference.split(/\/(.*)/);
  if (name === undefined)
    throw new HelmError(`non-absolute URLs should be in form of repo_name/path_to_chart, got: ${reference}`);
  const url = repo || readRepositories(io).find((known) => known.name === repository)?.url;
  if (!url) throw new HelmError(`repo ${repository} not found`);
  const versions = chartsAt(url).filter(({ metadata }) => metadata.name === name);
  const chart = newestMatching(versions, version);
  if (chart) return chart;
  if (repo) throw new HelmError(`chart "${name}"${version && ` version "${version}"`} not found in ${repo} repository`);
  const why = versions.length > 0 ? `no chart version found for ${name}-${version}` : 'no chart name found';
  throw new HelmError(
    `chart "${name}" matching ${version} not found in ${repository} index. (try 'helm repo update'): ${why}`,
  );
}

/** A folder, an archive, or `repository/chart`. */
export function locateChart(io: Invocation, reference: string, source: { version: string; repo: string }): Chart {
  if (!source.repo && io.files.stat(reference)) return loadLocalChart(io.files, reference);
  if (/^[./]/.test(reference)) throw new HelmError(`path "${reference}" not found`);
  return fetchChart(io, reference, source);
}
