import type { KeyToPath, Volume, VolumeProjection } from '../../../api/generated/types.ts';
import { configData } from '../config-data.ts';
import { fieldValue, resourceValue } from '../downward.ts';
import { type ConfigResource, type Sandbox, SetupError } from '../sandbox.ts';

const ROOT_AUTHORITY = 'kube-root-ca.crt';

export interface ProjectedFile {
  path: string;
  /** A function stands for content that is fetched only when it is read, and then kept. */
  content: Buffer | string | (() => string);
  mode?: number;
}

function configFiles(
  sandbox: Sandbox,
  resource: ConfigResource,
  source: { name?: string; optional?: boolean; items?: KeyToPath[] },
): ProjectedFile[] {
  // Every namespace gets its copy of the authority within moments, which is no reason to hold a Pod up.
  const optional = source.optional || source.name === ROOT_AUTHORITY;
  const data = configData(sandbox, resource, { name: source.name, optional });
  if (!source.items) return [...data].map(([path, content]) => ({ path, content }));
  return source.items.flatMap(({ key, path, mode }) => {
    const content = data.get(key);
    if (content || optional) return content ? [{ path, content, mode }] : [];
    throw new SetupError(
      resource === 'secrets'
        ? `references non-existent secret key: ${key}`
        : `configmap references non-existent config key: ${key}`,
    );
  });
}

export function projectedFiles(sandbox: Sandbox, source: VolumeProjection): ProjectedFile[] {
  const { configMap, secret, downwardAPI, serviceAccountToken: token } = source;
  if (configMap) return configFiles(sandbox, 'configmaps', configMap);
  if (secret) return configFiles(sandbox, 'secrets', secret);
  if (token) return [{ path: token.path, content: () => sandbox.host.requestToken(sandbox.pod, token) }];
  return (downwardAPI?.items ?? []).map(({ path, mode, fieldRef, resourceFieldRef }) => ({
    path,
    mode,
    content: resourceFieldRef
      ? resourceValue(sandbox, resourceFieldRef)
      : fieldValue(sandbox, fieldRef?.fieldPath ?? ''),
  }));
}

/** ConfigMap, Secret and downward API volumes are projected volumes with one source. */
export function asProjected({ projected, configMap, secret, downwardAPI }: Volume): Volume['projected'] {
  const single = configMap ?? secret ?? downwardAPI;
  if (!single) return projected;
  const source = { configMap, downwardAPI, secret: secret && { ...secret, name: secret.secretName } };
  return { defaultMode: single.defaultMode, sources: [source] };
}
