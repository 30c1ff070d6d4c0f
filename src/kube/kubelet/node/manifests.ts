import { createHash } from 'node:crypto';
import { deepFreeze, isObject } from '../../../base/json.ts';
import { Memo } from '../../../base/memo.ts';
import { parseYamlCached } from '../../../base/yaml/cached.ts';
import { YamlError } from '../../../base/yaml/read.ts';
import type { Pod } from '../../api/generated/types.ts';
import { MIRROR_ANNOTATION } from '../../api/pods.ts';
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
function faultsOf({ metadata, spec }: Pod): string[] {
  const root = new FieldPath();
  if (!metadata.name) root.child('metadata.name').required();
  validatePodSpec(spec, root.child('spec'));
  return root.errors.map(({ field, message }) => `${field}: ${message}`);
}

/** Every world has the same four manifests. */
const podsByText = new Memo<Pod>(32);

function readPod(text: string): Pod {
  const pod = decodePod(text);
  defaultPod(pod);
  const faults = faultsOf(pod);
  if (faults.length > 0) throw new ManifestError(`invalid pod: [${faults.join(' ')}]`);
  return deepFreeze(pod);
}

/** The static Pod of a manifest. Its uid is a hash, so that only a change of meaning makes it another Pod. */
export function staticPodOf(text: string, nodeName: string, timestamp: string): Pod {
  const { metadata, spec } = podsByText.recall(text, () => readPod(text));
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
