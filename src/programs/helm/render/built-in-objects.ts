// `.Chart`, `.Values`, `.Files` and `.Capabilities`.
import { type FunctionTable, fixed } from '../../../base/go-template/function.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import { apiVersionOf, BUILT_IN_TYPES, type ResourceType } from '../../../kube/api/resource-types.ts';
import { linesOf } from '../../../shell/bytes.ts';
import { baseName } from '../../../shell/paths.ts';
import { type Chart, textOf } from '../chart/chart.ts';
import { pathPattern } from '../chart/patterns.ts';
import { copyOf } from '../chart/values.ts';

export const HELM_VERSION = 'v4.2.0';

const HELMS_OWN_FILES = /^(templates\/|charts\/|(Chart\.(yaml|lock)|values\.(yaml|schema\.json))$)/;

/** Methods are not among a map's entries. */
function withMethods(map: JsonObject, methods: FunctionTable): JsonObject {
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(map, name, { value, writable: true });
  return map;
}

function withGoNames(fields: JsonObject): JsonObject {
  const goName = (key: string): string => key.replace(/^(api|url|.)/, (start) => start.toUpperCase());
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [
        goName(key),
        Array.isArray(value) ? value.map((item) => (isObject(item) ? withGoNames(item) : item)) : value,
      ]),
  );
}

export function chartObject({ metadata }: Chart): JsonObject {
  return { AppVersion: '', Description: '', ...withGoNames(metadata) };
}

export function valuesObject(chart: Chart): JsonObject {
  const values = copyOf(chart.values);
  return withMethods(values, { AsMap: fixed([], () => values) });
}

function filesAt(chart: Chart, paths: readonly string[]): JsonObject {
  const read = (path: string): string => (paths.includes(path) ? textOf(chart, path) : '');
  const asData = (encoding: BufferEncoding): string =>
    toYaml(
      Object.fromEntries(paths.map((path) => [baseName(path), Buffer.from(read(path)).toString(encoding)])),
    ).replace(/\n$/, '');
  return withMethods(Object.fromEntries(paths.map((path) => [path, read(path)])), {
    Get: fixed(['string'], read),
    Lines: fixed(['string'], (path) => linesOf(read(path))),
    Glob: fixed(['string'], (glob) =>
      filesAt(
        chart,
        paths.filter((path) => pathPattern(glob).test(path)),
      ),
    ),
    AsConfig: fixed([], () => asData('utf8')),
    AsSecrets: fixed([], () => asData('base64')),
  });
}

export function filesObject(chart: Chart): JsonObject {
  return filesAt(
    chart,
    [...chart.files.keys()].filter((path) => !HELMS_OWN_FILES.test(path)),
  );
}

/** Only a cluster can say which kinds it serves. */
export function capabilitiesObject(
  version: string,
  types: readonly ResourceType[] | undefined,
  more: readonly string[],
): JsonObject {
  const kinds = (types ?? []).map((type) => `${apiVersionOf(type)}/${type.kind}`);
  const served = new Set([...more, ...kinds, ...(types ?? BUILT_IN_TYPES).map(apiVersionOf)]);
  const [major, minor] = version.slice(1).split('.');
  return {
    KubeVersion: { Version: version, GitVersion: version, Major: major, Minor: minor },
    APIVersions: { Has: fixed(['string'], (name) => served.has(name)) },
    HelmVersion: { Version: HELM_VERSION },
  };
}
