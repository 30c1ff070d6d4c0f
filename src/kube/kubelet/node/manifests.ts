import { createHash } from 'node:crypto';
import { deepFreeze, isObject } from '../../../base/json.ts';
import { Memo } from '../../../base/memo.ts';
import { dnsSubdomainProblems } from '../../../base/names.ts';
import { parseYamlCached } from '../../../base/yaml/cached.ts';
import { YamlError } from '../../../base/yaml/read.ts';
import type { Pod } from '../../api/generated/types.ts';
import { allContainers, MIRROR_ANNOTATION } from '../../api/pods.ts';
import { decode, problemMessage } from '../../api/schema/decode.ts';
import { shapeOfKind } from '../../api/schema/shapes.ts';
import { defaultPod } from '../../apiserver/kinds/pods/defaults.ts';
import { FieldPath } from '../../apiserver/validation/field-path.ts';
import { validatePodSpec } from '../../apiserver/validation/pod/spec.ts';
import { HASH_ANNOTATION } from '../pod/static.ts';

const POD_KIND = { apiVersion: 'v1', kind: 'Pod' };

/** A manifest that the kubelet passes over. */
export class ManifestError extends Error {}

function decodePod(text: string): Pod {
  const unreadable = (cause: string): ManifestError =>
    new ManifestError(`couldn't parse as pod(${cause}), please check config file`);
  let source: unknown;
  try {
    source = parseYamlCached(text);
  } catch (error) {
    throw error instanceof YamlError ? unreadable(error.message) : error;
  }
  const shape = shapeOfKind(POD_KIND);
  if (!shape || !isObject(source) || !source.kind) throw unreadable("Object 'Kind' is missing");
  if (source.kind !== 'Pod' || source.apiVersion !== 'v1') {
    throw unreadable(
      `no kind "${source.kind}" is registered for version "${source.apiVersion ?? ''}" in scheme "pkg/api/legacyscheme/scheme.go:30"`,
    );
  }
  const { value, problem } = decode(source, shape);
  if (problem) throw unreadable(problemMessage(problem));
  return value as Pod;
}

/** The kubelet checks a manifest as the API server would check the Pod. */
function faultsOf({ metadata, spec }: Pod, nodeName: string): string[] {
  const root = new FieldPath();
  root.child('metadata.name').follows(dnsSubdomainProblems, `${metadata.name ?? ''}-${nodeName}`);
  validatePodSpec(spec, root.child('spec'));
  return root.errors.map(({ field, message }) => `${field}: ${message}`);
}

/** A static Pod must be able to run without an API server. */
function apiReferenceOf({ spec }: Pod): string | undefined {
  const variables = allContainers(spec).flatMap(({ env = [] }) => env.flatMap(({ valueFrom }) => valueFrom ?? []));
  const sources = allContainers(spec).flatMap(({ envFrom = [] }) => envFrom);
  const { volumes = [] } = spec;
  const uses = {
    serviceaccounts: Boolean(spec.serviceAccountName),
    secrets:
      volumes.some((each) => each.secret) ||
      variables.some((each) => each.secretKeyRef) ||
      sources.some((each) => each.secretRef),
    configmaps:
      volumes.some((each) => each.configMap) ||
      variables.some((each) => each.configMapKeyRef) ||
      sources.some((each) => each.configMapRef),
    persistentvolumeclaims: volumes.some((each) => each.persistentVolumeClaim),
  };
  return Object.entries(uses).find(([, isUsed]) => isUsed)?.[0];
}

/** Every world has the same four manifests. */
const podsByText = new Memo<Pod>(32);

function readPod(text: string, nodeName: string): Pod {
  const pod = decodePod(text);
  defaultPod(pod);
  const faults = faultsOf(pod, nodeName);
  if (faults.length > 0) throw new ManifestError(`invalid pod: [${faults.join(' ')}]`);
  const reference = apiReferenceOf(pod);
  if (reference) throw new ManifestError(`static pods may not reference ${reference}`);
  return deepFreeze(pod);
}

/** The static Pod of a manifest. Its uid is a hash, so that only a change of meaning makes it another Pod. */
export function staticPodOf(text: string, nodeName: string, timestamp: string): Pod {
  const { metadata, spec } = podsByText.recall(`${nodeName}\n${text}`, () => readPod(text, nodeName));
  const uid = createHash('md5')
    .update(JSON.stringify([nodeName, metadata, spec]))
    .digest('hex');
  const annotations = {
    ...metadata.annotations,
    [HASH_ANNOTATION]: uid,
    'kubernetes.io/config.seen': timestamp,
    'kubernetes.io/config.source': 'file',
  };
  const tolerations = [...(spec.tolerations ?? []), { operator: 'Exists', effect: 'NoExecute' }];
  const name = `${metadata.name}-${nodeName}`;
  return {
    ...POD_KIND,
    metadata: { ...metadata, name, namespace: metadata.namespace ?? 'default', uid, annotations },
    spec: { ...spec, nodeName, tolerations },
    status: {},
  };
}

/** The uid under which a kubelet knows a Pod of the API: for a mirror Pod, that of its static Pod. */
export function localUidOf({ metadata }: Pod): string {
  return metadata.annotations?.[MIRROR_ANNOTATION] ?? metadata.uid;
}
