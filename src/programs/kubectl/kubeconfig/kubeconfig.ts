// The content of a kubeconfig file. Fields that are not named here are kept as they are.

import { jsonTypeOf } from '../../../base/go-format.ts';
import { isObject } from '../../../base/json.ts';
import { parseYamlCached } from '../../../base/yaml/cached.ts';
import { YamlError } from '../../../base/yaml/read.ts';

export interface ClusterEntry {
  server?: string;
  'certificate-authority'?: string;
  'certificate-authority-data'?: string;
  'insecure-skip-tls-verify'?: boolean;
  'tls-server-name'?: string;
  'proxy-url'?: string;
}

export interface UserEntry {
  token?: string;
  tokenFile?: string;
  'client-certificate'?: string;
  'client-certificate-data'?: string;
  'client-key'?: string;
  'client-key-data'?: string;
  as?: string;
  'as-uid'?: string;
  'as-groups'?: string[];
  'as-user-extra'?: Record<string, string[]>;
  username?: string;
  password?: string;
  exec?: unknown;
  'auth-provider'?: unknown;
}

export interface ContextEntry {
  cluster?: string;
  user?: string;
  namespace?: string;
}

export interface Kubeconfig {
  'current-context': string;
  clusters: { name: string; cluster: ClusterEntry }[];
  contexts: { name: string; context: ContextEntry }[];
  users: { name: string; user: UserEntry }[];
}

export function emptyKubeconfig(): Kubeconfig {
  return { 'current-context': '', clusters: [], contexts: [], users: [] };
}

const NOT_TEXT =
  /^(insecure-skip-tls-verify|disable-compression|as-groups|as-user-extra|exec|auth-provider|extensions)$/;
const BASE64 = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;

function mismatch(value: unknown, target: string): YamlError {
  return new YamlError(`json: cannot unmarshal ${jsonTypeOf(value)} into Go ${target}`);
}

function checkField(key: string, value: unknown, path: string): void {
  if (value === null || NOT_TEXT.test(key)) return;
  if (typeof value !== 'string') throw mismatch(value, `struct field ${path}.${key} of type string`);
  if (key.endsWith('-data') && !BASE64.test(value.replace(/[\r\n]/g, ''))) {
    const invalidAt = value.search(/[^A-Za-z0-9+/=\r\n]/);
    throw new YamlError(`illegal base64 data at input byte ${invalidAt < 0 ? value.length & ~3 : invalidAt}`);
  }
}

function namedEntries<Entry>(list: unknown, key: string, goName: string): Entry[] {
  if (list === undefined || list === null) return [];
  if (!Array.isArray(list)) throw mismatch(list, `struct field Config.${key}s of type []v1.Named${goName}`);
  return list.map((item) => {
    if (!isObject(item)) throw mismatch(item, `struct field Config.${key}s of type v1.Named${goName}`);
    const entry = item[key] ?? {};
    if (!isObject(entry)) throw mismatch(entry, `struct field Named${goName}.${key}s.${key} of type v1.${goName}`);
    for (const [field, value] of Object.entries(entry)) checkField(field, value, `${goName}.${key}s.${key}`);
    return { name: String(item.name ?? ''), [key]: entry } as Entry;
  });
}

/** Its entries are frozen. Throws a YamlError. */
export function parseKubeconfig(text: string): Kubeconfig {
  const data = parseYamlCached(text) ?? {};
  if (!isObject(data)) {
    const target =
      'struct { APIVersion string "json:\\"apiVersion,omitempty\\""; Kind string "json:\\"kind,omitempty\\"" }';
    throw new YamlError(
      `couldn't get version/kind; json parse error: ${mismatch(data, `value of type ${target}`).message}`,
    );
  }
  return {
    'current-context': String(data['current-context'] ?? ''),
    clusters: namedEntries(data.clusters, 'cluster', 'Cluster'),
    contexts: namedEntries(data.contexts, 'context', 'Context'),
    users: namedEntries(data.users, 'user', 'AuthInfo'),
  };
}
