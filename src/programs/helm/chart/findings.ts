// What `helm lint` finds in a chart.
import semver from 'semver';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { dns1035LabelProblems, dnsSubdomainProblems } from '../../../base/names.ts';
import { type Files, isFolder } from '../../../shell/files.ts';
import { joinPath } from '../../../shell/paths.ts';
import { framed, HelmError } from '../error.ts';
import { type Rendered, sourceOf, splitDocuments } from '../render/documents.ts';
import { type Chart, configured, isVersion, missingDependencies } from './chart.ts';
import { loadLocalChart } from './locate.ts';
import { checkSchemas, schemaProblems } from './schema.ts';
import { mapUnder, readYaml, type Values } from './values.ts';

const SELECTING_KINDS = ['Deployment', 'ReplicaSet', 'DaemonSet', 'StatefulSet'];
const UNREADABLE_VALUES = /^cannot load values\.yaml: cannot unmarshal yaml document/;

interface Finding {
  level: 'INFO' | 'WARNING' | 'ERROR';
  part: string;
  message: string;
}

interface LintOptions {
  values: Values;
  skipSchemaValidation: boolean;
  /** Throws a HelmError where the templates fail. */
  render(chart: Chart): Rendered;
}

function findings(level: Finding['level'], part: string, ...messages: (string | false)[]): Finding[] {
  return messages.flatMap((message) => (message ? [{ level, part, message }] : []));
}

function metadataFindings(metadata: JsonObject): Finding[] {
  const { name, apiVersion, version = '', icon } = metadata;
  const choices = 'The value must be either "v1" or "v2"';
  const notText = (key: string): string | false =>
    typeof metadata[key] === 'number' && `${key} should be of type string but it's of type float64`;
  return [
    ...findings(
      'ERROR',
      'Chart.yaml',
      !name && 'name is required',
      apiVersion
        ? apiVersion !== 'v1' && apiVersion !== 'v2' && `apiVersion '${apiVersion}' is not valid. ${choices}`
        : `apiVersion is required. ${choices}`,
      notText('version'),
      version ? !isVersion(version) && `version '${version}' is not a valid SemVer` : 'version is required',
      notText('appVersion'),
    ),
    ...findings('INFO', 'Chart.yaml', !icon && 'icon is recommended'),
    ...findings(
      'WARNING',
      'Chart.yaml',
      !semver.valid(String(version)) && `version '${version}' is not a valid SemVerV2`,
    ),
  ];
}

/** Turns a step's failure into findings. */
function attempt(step: () => Finding[], onFailure: (message: string) => Finding[]): Finding[] {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof HelmError)) throw error;
    return onFailure(error.message);
  }
}

function templateFailure(message: string): Finding[] {
  const [, file, problem] = /^YAML parse error on [^/]+\/(.+?): (.*)$/s.exec(message) ?? [];
  return findings('ERROR', file ?? 'templates/', file ? `unable to parse YAML: ${problem}` : message);
}

function objectFindings(document: string): Finding[] {
  const object = readYaml(document);
  const file = sourceOf(document).replace(/^[^/]+\//, '');
  if (!isObject(object) || !file.startsWith('templates/')) return [];
  const kind = String(object.kind);
  const name = String(mapUnder(object, 'metadata').name ?? '');
  const nameRule = kind === 'Service' ? dns1035LabelProblems : dnsSubdomainProblems;
  const [problem] = /Role(Binding)?$/.test(kind) ? [] : nameRule(name);
  const lacksSelector = SELECTING_KINDS.includes(kind) && !/matchLabels|matchExpressions/.test(document);
  const misnamed = `object name does not conform to Kubernetes naming requirements: "${name}": metadata.name: Invalid value: "${name}"`;
  return [
    ...findings('WARNING', file, problem !== undefined && `${misnamed}: ${problem}`),
    ...findings(
      'ERROR',
      file,
      lacksSelector && `a ${kind} must contain matchLabels or matchExpressions, and "${name}" does not`,
    ),
  ];
}

function contentFindings(files: Files, path: string, { values, skipSchemaValidation, render }: LintOptions): Finding[] {
  const chart = configured(loadLocalChart(files, path), values);
  const missing = missingDependencies(chart).join(',');
  const renderAll = (): Finding[] => {
    if (!skipSchemaValidation) checkSchemas(chart);
    return splitDocuments(render(chart).manifest).flatMap(objectFindings);
  };
  const hasNoFolder = isFolder(files, path) && !files.stat(joinPath(path, 'templates'));
  return [
    ...findings('INFO', 'values.yaml', !chart.files.has('values.yaml') && 'file does not exist'),
    ...findings('ERROR', 'values.yaml', !skipSchemaValidation && schemaProblems(chart)),
    ...findings('WARNING', 'templates/', hasNoFolder && 'directory does not exist'),
    ...attempt(renderAll, templateFailure),
    ...findings('WARNING', files.resolve(path), missing && `chart directory is missing these dependencies: ${missing}`),
  ];
}

function readMetadata(files: Files, path: string): JsonObject {
  if (files.stat(path)?.kind === 'file') return loadLocalChart(files, path).metadata;
  const data = framed('unable to parse YAML\n\t', () => readYaml(files.read(joinPath(path, 'Chart.yaml'))));
  return isObject(data) ? data : {};
}

export function findingsFor(files: Files, path: string, options: LintOptions): Finding[] {
  return [
    ...attempt(
      () => metadataFindings(readMetadata(files, path)),
      (message) => findings('ERROR', 'Chart.yaml', message.replace('\t: ', '\t')),
    ),
    ...attempt(
      () => contentFindings(files, path, options),
      (message) => [
        ...findings(
          'ERROR',
          'values.yaml',
          UNREADABLE_VALUES.test(message) && message.replace(UNREADABLE_VALUES, 'unable to parse YAML'),
        ),
        ...findings('ERROR', 'templates/', message),
        ...findings('ERROR', '', `unable to load chart\n\t${message}`),
      ],
    ),
  ];
}
