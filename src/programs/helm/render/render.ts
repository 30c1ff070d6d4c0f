import { TemplateError } from '../../../base/go-template/error.ts';
import { type FunctionTable, fixed } from '../../../base/go-template/function.ts';
import { Templates } from '../../../base/go-template/templates.ts';
import type { JsonObject } from '../../../base/json.ts';
import type { Random } from '../../../base/random.ts';
import type { Client } from '../../../kube/api/client.ts';
import { typeOfKind } from '../../../kube/api/resource-types.ts';
import { baseName } from '../../../shell/paths.ts';
import { type Chart, pathsUnder, textOf, withSubcharts } from '../chart/chart.ts';
import { copyOf } from '../chart/values.ts';
import { HelmError } from '../error.ts';
import { capabilitiesObject, chartObject, filesObject, valuesObject } from './built-in-objects.ts';
import { type Rendered, sortDocuments } from './documents.ts';
import { AUTHOR_MESSAGE, libraryFunctions, type OnRefusal } from './functions/index.ts';

export interface RenderRequest {
  name: string;
  namespace: string;
  revision: number;
  isUpgrade: boolean;
  random: Random;
  /** Without a cluster, `lookup` finds nothing and only the built-in API versions count as served. */
  client?: Client | undefined;
  kubeVersion?: string;
  apiVersions?: readonly string[];
  now: number;
  /** Told of `required` and `fail`, which then do not stop the rendering. */
  onRefusal?: OnRefusal;
}

/** The version that Helm was built with stands in for a cluster's. */
export function kubeVersionFor(given: string | undefined): string {
  return (given || 'v1.36.0').replace(/^v?/, 'v');
}

function lookUp(
  client: Client | undefined,
  apiVersion: string,
  kind: string,
  namespace: string,
  name: string,
): unknown {
  const type = client && typeOfKind(client.discover(), { apiVersion, kind });
  if (!type) return {};
  return copyOf(
    name ? (client.find(type.key, { namespace, name }) ?? {}) : { items: client.list(type.key, namespace) },
  );
}

/** Helm rewords Go's errors, with a few lines for each template on the way. */
function reworded({ message }: TemplateError): string {
  const [, place, problem] = /^template: (.+?:\d+): (.*)$/s.exec(message) ?? [];
  if (!message.includes(': executing ')) return `parse error at (${place}): ${problem}`;
  const [technical = '', authors] = message.split(AUTHOR_MESSAGE);
  if (authors !== undefined) return `execution error at (${/^template: (.+?): /.exec(technical)?.[1]}): ${authors}`;
  // It gives up where the innermost error is a function's own.
  if (/error calling (?!include:|tpl:)\w+: /.test(message)) return message;
  return message
    .replace(/template: (\S+): (executing ".*?" at <.*?>:) /g, '$1\n  $2\n    ')
    .replace(/(error calling (?:include|tpl):) /g, '$1\n')
    .replace(/template: no template ".*"$/, '$& associated with template "gotpl"');
}

function parseAll(root: Chart, { random, now, onRefusal, client }: RenderRequest): Templates {
  const functions: FunctionTable = {
    ...libraryFunctions(random, now, onRefusal),
    include: fixed(['string', 'any'], (name, data) => templates.render(name, data)),
    tpl: fixed(['string', 'any'], (text, data) =>
      text.trim() ? templates.parse('gotpl', text).render('gotpl', data) : text,
    ),
    lookup: fixed(['string', 'string', 'string', 'string'], (...words) => lookUp(client, ...words)),
  };
  const templates: Templates = new Templates({ functions, missingKey: 'zero' });
  // A parent's definitions replace those of its subcharts.
  for (const { chart, path } of withSubcharts(root).reverse()) {
    for (const file of pathsUnder(chart, 'templates')) templates.parse(`${path}/${file}`, textOf(chart, file));
  }
  return templates;
}

function renderFiles(root: Chart, request: RenderRequest): Map<string, string> {
  const { name, namespace, revision, isUpgrade, client, apiVersions = [] } = request;
  const templates = parseAll(root, request);
  const shared: JsonObject = {
    Release: {
      Name: name,
      Namespace: namespace,
      Revision: revision,
      IsInstall: !isUpgrade,
      IsUpgrade: isUpgrade,
      Service: 'Helm',
    },
    Capabilities: capabilitiesObject(kubeVersionFor(request.kubeVersion), client?.discover(), apiVersions),
  };
  const outputs = new Map<string, string>();
  for (const { chart, path } of withSubcharts(root)) {
    const data = { ...shared, Values: valuesObject(chart), Chart: chartObject(chart), Files: filesObject(chart) };
    for (const file of pathsUnder(chart, 'templates').filter((each) => !/^[_.]/.test(baseName(each)))) {
      const source = `${path}/${file}`;
      const text = templates.render(source, { ...data, Template: { Name: source, BasePath: `${path}/templates` } });
      outputs.set(source, text.replaceAll('<no value>', ''));
    }
  }
  return outputs;
}

/** @param chart With its values worked out. */
export function render(chart: Chart, request: RenderRequest): Rendered & { notes: string } {
  try {
    const outputs = renderFiles(chart, request);
    const notes = outputs.get(`${chart.metadata.name}/templates/NOTES.txt`) ?? '';
    return { ...sortDocuments([...outputs].filter(([source]) => !source.endsWith('NOTES.txt'))), notes };
  } catch (error) {
    throw error instanceof TemplateError ? new HelmError(reworded(error)) : error;
  }
}
