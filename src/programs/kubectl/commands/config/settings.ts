// A kubeconfig by name, in the form in which `kubectl config` changes and prints it.
import { sortedEntries } from '../../../../base/go-format.ts';
import type { JsonObject } from '../../../../base/json.ts';
import type { Kubeconfig } from '../../kubeconfig/kubeconfig.ts';

export const SECTIONS = ['cluster', 'user', 'context'] as const;

export type Section = (typeof SECTIONS)[number];

export interface Settings extends Record<Section, Map<string, JsonObject>> {
  current: string;
}

/** In the order in which kubectl writes JSON. */
export const FIELDS: Record<Section, readonly string[]> = {
  cluster: [
    'server',
    'tls-server-name',
    'insecure-skip-tls-verify',
    'certificate-authority',
    'certificate-authority-data',
    'proxy-url',
    'disable-compression',
    'extensions',
  ],
  user: [
    'client-certificate',
    'client-certificate-data',
    'client-key',
    'client-key-data',
    'token',
    'tokenFile',
    'as',
    'as-uid',
    'as-groups',
    'as-user-extra',
    'username',
    'password',
    'auth-provider',
    'exec',
    'extensions',
  ],
  context: ['cluster', 'user', 'namespace', 'extensions'],
};

/** The fields that name a file, each of which has a twin ending in `-data` that holds the content. */
export const FILE_FIELDS = ['certificate-authority', 'client-certificate', 'client-key'];

const ALWAYS_WRITTEN = ['server', 'cluster', 'user'];

export function settingsOf(config: Kubeconfig): Settings {
  return {
    current: config['current-context'],
    cluster: new Map(config.clusters.map(({ name, cluster }) => [name, { ...cluster }])),
    user: new Map(config.users.map(({ name, user }) => [name, { ...user }])),
    context: new Map(config.contexts.map(({ name, context }) => [name, { ...context }])),
  };
}

export function entriesOf(settings: Settings, section: Section): [string, JsonObject][] {
  return sortedEntries(Object.fromEntries(settings[section]));
}

function written(section: Section, entry: JsonObject): JsonObject {
  const fields = FIELDS[section].filter((field) => entry[field] || ALWAYS_WRITTEN.includes(field));
  return Object.fromEntries(fields.map((field) => [field, entry[field] ?? '']));
}

export function documentOf(settings: Settings): JsonObject {
  const lists = SECTIONS.map((section) => {
    const list = entriesOf(settings, section).map(([name, entry]) => ({ name, [section]: written(section, entry) }));
    return [`${section}s`, list.length > 0 ? list : null];
  });
  return { kind: 'Config', apiVersion: 'v1', ...Object.fromEntries(lists), 'current-context': settings.current };
}
