import { partition } from 'es-toolkit';
import { jsonTypeOf } from '../../../base/go-format.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { compareText } from '../../../base/text.ts';
import { mapUnder, readYaml } from '../chart/values.ts';
import { framed, HelmError } from '../error.ts';

export interface Hook {
  name: string;
  kind: string;
  path: string;
  manifest: string;
  events: string[];
  weight?: number;
  delete_policies?: string[];
  last_run?: { started_at: string; completed_at: string; phase: 'Succeeded' | 'Failed' };
}

export interface Rendered {
  manifest: string;
  hooks: Hook[];
}

export class InvalidYaml extends HelmError {
  /** All that the templates gave. */
  readonly rendered: string;

  constructor(message: string, rendered: string) {
    super(message);
    this.rendered = rendered;
  }
}

/** What others depend on comes first, and unknown kinds come last. */
const INSTALL_ORDER = [
  'PriorityClass',
  'Namespace',
  'NetworkPolicy',
  'ResourceQuota',
  'LimitRange',
  'PodDisruptionBudget',
  'ServiceAccount',
  'Secret',
  'ConfigMap',
  'StorageClass',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'CustomResourceDefinition',
  'ClusterRole',
  'ClusterRoleBinding',
  'Role',
  'RoleBinding',
  'Service',
  'DaemonSet',
  'Pod',
  'ReplicationController',
  'ReplicaSet',
  'Deployment',
  'HorizontalPodAutoscaler',
  'StatefulSet',
  'Job',
  'CronJob',
  'IngressClass',
  'Ingress',
  'APIService',
  'MutatingWebhookConfiguration',
  'ValidatingWebhookConfiguration',
];

const rankOf = ({ kind }: Hook): number =>
  INSTALL_ORDER.includes(kind) ? INSTALL_ORDER.indexOf(kind) : INSTALL_ORDER.length;

export function splitDocuments(text: string): string[] {
  return text
    .trimStart()
    .split(/(?:^|\s*\n)---\s*/)
    .filter((document) => document.trim());
}

export const sourcedText = (path: string, content: string): string => `---\n# Source: ${path}\n${content}\n`;

export const sourceOf = (document: string): string => /^# Source: (.+)/.exec(document)?.[1] ?? '';

export const documentsText = (hooks: readonly Hook[]): string =>
  hooks.map(({ path, manifest }) => sourcedText(path, manifest)).join('');

/** Helm reads just a document's type, name and annotations before it sends it. */
function headOf(manifest: string): JsonObject {
  const refuse = (value: unknown, place: string): never => {
    throw new HelmError(
      `error unmarshaling JSON: while decoding JSON: json: cannot unmarshal ${jsonTypeOf(value)} into Go ${place}`,
    );
  };
  const data = readYaml(manifest) ?? {};
  if (!isObject(data)) return refuse(data, 'value of type util.SimpleHead');
  const { name } = mapUnder(data, 'metadata');
  if (name && typeof name === 'object') refuse(name, 'struct field .metadata.name of type string');
  return data;
}

/** A document that is no hook has no events. */
function documentOf(path: string, manifest: string): Hook {
  const data = framed(`YAML parse error on ${path}`, () => headOf(manifest));
  const metadata = mapUnder(data, 'metadata');
  const annotations = mapUnder(metadata, 'annotations');
  const listed = (key: string): string[] | undefined => String(annotations[key] ?? '').match(/[^\s,]+/g) ?? undefined;
  return {
    name: String(metadata.name ?? ''),
    kind: String(data.kind ?? ''),
    path,
    manifest,
    events: listed('helm.sh/hook') ?? [],
    weight: Number(annotations['helm.sh/hook-weight']) || undefined,
    delete_policies: listed('helm.sh/hook-delete-policy'),
  };
}

export function withSecretsHidden(manifest: string): string {
  const hide = (document: string): string =>
    /^kind: ["']?Secret\b/m.test(document)
      ? sourcedText(sourceOf(document.slice('---\n'.length)), '# HIDDEN: The Secret output has been suppressed')
      : document;
  return manifest
    .split(/^(?=---\n# Source: )/m)
    .map(hide)
    .join('');
}

type RenderedFile = readonly [path: string, text: string];

function documentsIn(files: readonly RenderedFile[]): Hook[] {
  try {
    return files.flatMap(([path, text]) => splitDocuments(text).map((document) => documentOf(path, document)));
  } catch (error) {
    if (!(error instanceof HelmError)) throw error;
    const texts = files.filter(([, text]) => text.trim()).map(([path, text]) => sourcedText(path, text));
    throw new InvalidYaml(error.message, `${texts.join('').trim()}\n`);
  }
}

export function sortDocuments(files: readonly RenderedFile[]): Rendered {
  const documents = documentsIn(files.toSorted(([a], [b]) => compareText(a, b))).sort(
    (a, b) => rankOf(a) - rankOf(b) || compareText(a.kind, b.kind),
  );
  const [hooks, objects] = partition(documents, ({ events }) => events.length > 0);
  return { manifest: documentsText(objects), hooks };
}
