import semver from 'semver';
import { isMap } from '../../../base/go-template/values.ts';
import { getKey, isObject, type JsonObject, setKey } from '../../../base/json.ts';
import { type Content, toBytes, toText } from '../../../shell/bytes.ts';
import { framed, HelmError } from '../error.ts';
import { unpack } from './archive.ts';
import { mapUnder, overlay, parseValues, readYaml, type Values } from './values.ts';

/** By their path inside the chart. */
export type ChartFiles = ReadonlyMap<string, Content>;

export interface Dependency {
  name: string;
  repository: string;
  version?: string;
  condition?: string;
  alias?: string;
}

export interface ChartMetadata extends JsonObject {
  name: string;
  version: string;
  appVersion?: string;
  description?: string;
  dependencies?: Dependency[];
}

export interface Chart {
  metadata: ChartMetadata;
  values: Values;
  files: ChartFiles;
  subcharts: Chart[];
}

export const textOf = ({ files }: Pick<Chart, 'files'>, path: string): string => toText(files.get(path) ?? '');

export const pathsUnder = ({ files }: Chart, folder: string): string[] =>
  [...files.keys()].filter((path) => path.startsWith(`${folder}/`)).sort();

function parseMetadata(text: string): ChartMetadata {
  const data = framed('cannot load Chart.yaml', () => readYaml(text));
  const { name, version, appVersion, dependencies, apiVersion = 'v1', ...rest } = isObject(data) ? data : {};
  if (!name) throw new HelmError('validation: chart.metadata.name is required');
  if (!version) throw new HelmError('validation: chart.metadata.version is required');
  if (!semver.coerce(/^v?\d/.test(String(version)) ? String(version) : ''))
    throw new HelmError(`validation: chart.metadata.version "${version}" is invalid`);
  const needed = Array.isArray(dependencies) ? dependencies.filter(isObject) : [];
  return {
    ...rest,
    apiVersion,
    name: String(name),
    version: String(version),
    appVersion: appVersion === undefined ? undefined : String(appVersion),
    dependencies:
      needed.length > 0 ? needed.map((each) => ({ repository: '', ...each, name: String(each.name) })) : undefined,
  };
}

function subchartsOf(files: ChartFiles): Chart[] {
  const folders = new Map<string, Map<string, Content>>();
  for (const [path, content] of files) {
    const [, name, inner] = /^charts\/([^/_.][^/]*)(?:\/(.+))?$/.exec(path) ?? [];
    if (name && inner) folders.set(name, (folders.get(name) ?? new Map<string, Content>()).set(inner, content));
    else if (name?.endsWith('.tgz')) folders.set(name, unpack(toBytes(content)));
  }
  return [...folders].map(([name, inner]) => framed(`error unpacking subchart ${name}`, () => chartOf(inner)));
}

export function chartOf(files: ChartFiles): Chart {
  if (!files.has('Chart.yaml')) throw new HelmError('Chart.yaml file is missing');
  const metadata = parseMetadata(textOf({ files }, 'Chart.yaml'));
  const values = framed('cannot load values.yaml: cannot unmarshal yaml document', () =>
    parseValues(textOf({ files }, 'values.yaml')),
  );
  return { metadata, values, files, subcharts: subchartsOf(files) };
}

function isEnabled({ condition = '' }: Dependency, values: Values): boolean {
  const answers = condition.split(',').map((path) =>
    path
      .trim()
      .split('.')
      .reduce<unknown>((map, key) => (isMap(map) ? getKey(map, key) : undefined), values),
  );
  return answers.find((answer) => typeof answer === 'boolean') ?? true;
}

/** A chart with the subcharts that its values turn on, and all their values worked out. */
export function configured(chart: Chart, given: Values): Chart {
  const { dependencies = [] } = chart.metadata;
  const missing = dependencies.filter(({ name }) => !chart.subcharts.some(({ metadata }) => metadata.name === name));
  if (missing.length > 0) {
    const advice =
      'an error occurred while checking for chart dependencies. You may need to run `helm dependency build` to fetch missing dependencies';
    throw new HelmError(
      `${advice}: found in Chart.yaml, but missing in charts/ directory: ${missing.map(({ name }) => name).join(', ')}`,
    );
  }
  const values = overlay(chart.values, given, true);
  const subcharts = chart.subcharts.flatMap((subchart) => {
    const uses = dependencies.filter(({ name }) => name === subchart.metadata.name);
    const names =
      uses.length > 0
        ? uses.filter((use) => isEnabled(use, values)).map(({ alias, name }) => alias ?? name)
        : [subchart.metadata.name];
    return names.map((name) => {
      const inherited = overlay(mapUnder(values, name), { global: mapUnder(values, 'global') });
      const child = configured({ ...subchart, metadata: { ...subchart.metadata, name } }, inherited);
      setKey<unknown>(values, name, child.values);
      return child;
    });
  });
  return { ...chart, values, subcharts };
}

/** A chart and all below it, each with the path under which Helm names its files. */
export function withSubcharts(chart: Chart, path = chart.metadata.name): { chart: Chart; path: string }[] {
  return [
    { chart, path },
    ...chart.subcharts.flatMap((child) => withSubcharts(child, `${path}/charts/${child.metadata.name}`)),
  ];
}

export function crdFilesOf(root: Chart): { source: string; content: string }[] {
  return withSubcharts(root).flatMap(({ chart, path }) =>
    pathsUnder(chart, 'crds').map((file) => ({ source: `${path}/${file}`, content: textOf(chart, file) })),
  );
}
