import semver from 'semver';
import { isMap } from '../../../base/go-template/values.ts';
import { getPath, isObject, type JsonObject, setKey } from '../../../base/json.ts';
import { type Content, toBytes, toText } from '../../../shell/bytes.ts';
import { framed, HelmError } from '../error.ts';
import { unpack } from './archive.ts';
import { mapUnder, overlay, parseValues, readYaml, type Values, withoutNulls } from './values.ts';

/** By their path inside the chart. */
export type ChartFiles = ReadonlyMap<string, Content>;

export interface Dependency {
  name: string;
  repository: string;
  version?: string;
  condition?: string;
  tags?: string[];
  alias?: string;
  'import-values'?: (string | { child: string; parent: string })[];
}

export interface ChartMetadata extends JsonObject {
  name: string;
  version: string;
  appVersion?: string;
  description?: string;
  annotations?: Record<string, string>;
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

export const isVersion = (version: unknown): boolean =>
  /^v?\d/.test(String(version)) && semver.coerce(String(version)) !== null;

export function dependenciesIn(list: unknown): Dependency[] {
  return [list]
    .flat()
    .filter(isObject)
    .map((each) => ({
      ...each,
      name: String(each.name),
      repository: String(each.repository ?? ''),
      version: each.version === undefined ? undefined : String(each.version),
    }));
}

function parseMetadata(text: string): ChartMetadata {
  const data = framed('cannot load Chart.yaml', () => readYaml(text));
  const { name, version, appVersion, dependencies, apiVersion = 'v1', ...rest } = isObject(data) ? data : {};
  if (!name) throw new HelmError('validation: chart.metadata.name is required');
  if (!version) throw new HelmError('validation: chart.metadata.version is required');
  if (!isVersion(version)) throw new HelmError(`validation: chart.metadata.version "${version}" is invalid`);
  if (rest.type && rest.type !== 'application' && rest.type !== 'library')
    throw new HelmError('validation: chart.metadata.type must be application or library');
  const needed = dependenciesIn(dependencies);
  return {
    ...rest,
    apiVersion,
    name: String(name),
    version: String(version),
    appVersion: appVersion === undefined ? undefined : String(appVersion),
    dependencies: needed.length > 0 ? needed : undefined,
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

/** The first condition that is set decides. Without one, any tag that is true turns it on. */
function isEnabled({ condition = '', tags = [] }: Dependency, values: Values): boolean {
  const answersAt = (paths: string[]): boolean[] =>
    paths.map((path) => getPath(values, path.trim().split('.'))).filter((answer) => typeof answer === 'boolean');
  const tagged = answersAt([tags].flat().map((tag) => `tags.${tag}`));
  return answersAt(String(condition).split(','))[0] ?? (tagged.length === 0 || tagged.includes(true));
}

function importedValues({ 'import-values': imports = [] }: Dependency, subchart: Chart): Values[] {
  return [imports].flat().map((entry) => {
    const { child, parent } = isObject(entry) ? entry : { child: `exports.${entry}`, parent: '' };
    const found = getPath(subchart.values, String(child).split('.'));
    const keys = String(parent).split('.').filter(Boolean);
    return isMap(found) ? keys.reduceRight<Values>((inner, key) => ({ [key]: inner }), found) : {};
  });
}

export function missingDependencies({ metadata: { dependencies = [] }, files }: Chart): string[] {
  const present = subchartsOf(files).map(({ metadata }) => metadata.name);
  return dependencies.map(({ name }) => name).filter((name) => !present.includes(name));
}

export function refuseMissing(chart: Chart): void {
  const missing = missingDependencies(chart).join(', ');
  if (missing) throw new HelmError(`found in Chart.yaml, but missing in charts/ directory: ${missing}`);
}

/** A chart with the subcharts that its values turn on, and all their values worked out. */
export function configured(chart: Chart, given: Values): Chart {
  const { dependencies = [] } = chart.metadata;
  let values = overlay(withoutNulls(chart.values), given, true);
  const subcharts = chart.subcharts.flatMap((subchart) => {
    const declared = dependencies.filter(({ name }) => name === subchart.metadata.name);
    const uses = declared.length > 0 ? declared : [{ name: subchart.metadata.name, repository: '' }];
    return uses
      .filter((use) => isEnabled(use, values))
      .map((use: Dependency) => {
        const name = use.alias ?? use.name;
        const handedDown = overlay(mapUnder(chart.values, name), mapUnder(given, name));
        const inherited = overlay(handedDown, { global: mapUnder(values, 'global') });
        const child = configured({ ...subchart, metadata: { ...subchart.metadata, name } }, inherited);
        setKey<unknown>(values, name, child.values);
        for (const imported of importedValues(use, child)) values = overlay(imported, values);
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
