// `.Chart`, `.Files` and `.Capabilities`.
import { fixed } from '../../../base/go-template/function.ts';
import type { JsonObject } from '../../../base/json.ts';
import { apiVersionOf, type ResourceType } from '../../../kube/api/resource-types.ts';
import { linesOf } from '../../../shell/bytes.ts';
import { type Chart, textOf } from '../chart/chart.ts';

export const HELM_VERSION = 'v4.2.0';

export function chartObject({ metadata }: Chart): JsonObject {
  const goName = (key: string): string =>
    key === 'apiVersion' ? 'APIVersion' : key.charAt(0).toUpperCase() + key.slice(1);
  const fields = Object.entries(metadata).filter(([, value]) => value !== undefined);
  return { AppVersion: '', Description: '', ...Object.fromEntries(fields.map(([key, value]) => [goName(key), value])) };
}

export function filesObject(chart: Chart): JsonObject {
  const read = (path: string): string => (path.startsWith('templates/') ? '' : textOf(chart, path));
  return { Get: fixed(['string'], read), Lines: fixed(['string'], (path) => linesOf(read(path))) };
}

export function capabilitiesObject(
  kubeVersion: string,
  types: readonly ResourceType[],
  more: readonly string[],
): JsonObject {
  const served = new Set([
    ...more,
    ...types.flatMap((type) => [apiVersionOf(type), `${apiVersionOf(type)}/${type.kind}`]),
  ]);
  const version = kubeVersion.replace(/^v?/, 'v');
  const [major, minor] = version.slice(1).split('.');
  return {
    KubeVersion: { Version: version, GitVersion: version, Major: major, Minor: minor },
    APIVersions: { Has: fixed(['string'], (name) => served.has(name)) },
    HelmVersion: { Version: HELM_VERSION },
  };
}
