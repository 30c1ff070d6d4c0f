// From a kubeconfig and the flags that override it to a server, credentials and a namespace.

import { fromBase64 } from '../../../base/base64.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { cut } from '../../../base/text.ts';
import { SERVICE_ACCOUNT_FOLDER } from '../../../kube/api/pods.ts';
import type { Credentials } from '../../../kube/api/request.ts';
import type { Files } from '../../../shell/files.ts';
import { attempt, bulleted, KubectlError, PlainError } from '../errors.ts';
import type { GlobalFlags } from '../global-flags.ts';
import type { ClusterEntry, ContextEntry, Kubeconfig, UserEntry } from './kubeconfig.ts';

export interface Endpoint {
  server: string;
  credentials: Credentials;
  namespace: string;
}

export interface Surroundings {
  env: Readonly<Record<string, string>>;
  files: Files;
}

const DEFAULT_SERVER = 'http://localhost:8080';

function chooseContext(config: Kubeconfig, flags: GlobalFlags): ContextEntry {
  const name = flags.context || config['current-context'];
  const found = config.contexts.find((each) => each.name === name)?.context;
  if (name && !found) {
    // kubectl checks the whole configuration only when it has to look up the namespace.
    if (flags.context && flags.namespace) throw new KubectlError(`context "${name}" does not exist`);
    const problems = [`context was not found for specified context: ${name}`];
    if (!flags.context && !flags.server) problems.push('cluster has no server defined');
    throw new PlainError(bulleted('Error in configuration: ', problems));
  }
  return { cluster: flags.cluster || found?.cluster, user: flags.user || found?.user, namespace: found?.namespace };
}

function chooseCluster(config: Kubeconfig, name: string | undefined, flags: GlobalFlags): ClusterEntry {
  const found = config.clusters.find((each) => each.name === name)?.cluster;
  if (flags.cluster && !found) throw new KubectlError(`no server found for cluster "${name}"`);
  const server = flags.server || found?.server;
  if (!flags.insecureSkipTlsVerify && !flags.certificateAuthority) return { ...found, server };
  return {
    server,
    'insecure-skip-tls-verify': flags.insecureSkipTlsVerify,
    'certificate-authority': flags.certificateAuthority,
  };
}

/** A word without `=` is passed over. */
function extrasFrom(words: readonly string[]): Record<string, string[]> | undefined {
  const extras = new Map<string, string[]>();
  for (const [key, value] of words.map((word) => cut(word, '='))) {
    if (value !== undefined) extras.set(key, [...(extras.get(key) ?? []), value]);
  }
  return extras.size > 0 ? Object.fromEntries(extras) : undefined;
}

function chooseUser(config: Kubeconfig, name: string | undefined, flags: GlobalFlags): UserEntry {
  const found = config.users.find((each) => each.name === name)?.user;
  if (flags.user && !found) throw new KubectlError(`auth info "${name}" does not exist`);
  if (found?.exec || found?.['auth-provider']) {
    throw new NotSimulated('credential plugins', 'give the user a token or a client certificate');
  }
  return {
    ...found,
    token: flags.token || found?.token,
    'client-certificate': flags.clientCertificate || found?.['client-certificate'],
    'client-key': flags.clientKey || found?.['client-key'],
    as: flags.as || found?.as,
    'as-uid': flags.asUid || found?.['as-uid'],
    'as-groups': flags.asGroup.length > 0 ? [...flags.asGroup] : found?.['as-groups'],
    'as-user-extra': extrasFrom(flags.asUserExtra) ?? found?.['as-user-extra'],
  };
}

function credentialsOf(cluster: ClusterEntry, user: UserEntry, names: ContextEntry, files: Files): Credentials {
  const problems: string[] = [];
  const pem = (label: string, owner = '', path = '', data = ''): string | undefined => {
    if (path && data) {
      const ending = label === 'client-key' ? ';' : '.';
      problems.push(`${label}-data and ${label} are both specified for ${owner}${ending} ${label}-data will override.`);
    }
    if (data) return fromBase64(data);
    const text = path ? attempt(() => files.read(path)) : undefined;
    if (!(text instanceof Error)) return text;
    problems.push(`unable to read ${label} ${path} for ${owner} due to ${text.message}`);
    return '';
  };
  const clientCertificate = pem('client-cert', names.user, user['client-certificate'], user['client-certificate-data']);
  const hasCertificate = clientCertificate !== undefined;
  const clientKey = hasCertificate
    ? pem('client-key', names.user, user['client-key'], user['client-key-data'])
    : undefined;
  if (hasCertificate && clientKey === undefined) {
    problems.push(
      `client-key-data or client-key must be specified for ${names.user} to use the clientCert authentication method.`,
    );
  }
  const groups = user['as-groups'] ?? [];
  if ((groups.length > 0 || user['as-uid'] || user['as-user-extra']) && !user.as) {
    throw new KubectlError(`requesting uid, groups or user-extra for ${names.user} without impersonating a user`);
  }
  const certificateAuthority = pem(
    'certificate-authority',
    names.cluster,
    cluster['certificate-authority'],
    cluster['certificate-authority-data'],
  );
  if (problems.length === 1) throw new KubectlError(problems.join(''));
  if (problems.length > 0) throw new PlainError(bulleted('Error in configuration: ', problems));

  const insecure = cluster['insecure-skip-tls-verify'] === true;
  if (insecure && certificateAuthority) {
    throw new KubectlError('specifying a root certificates file with the insecure flag is not allowed');
  }
  const token = user.token || (user.tokenFile ? files.read(user.tokenFile).trim() : undefined);
  const impersonate = user.as
    ? { name: user.as, groups, uid: user['as-uid'], extra: user['as-user-extra'] }
    : undefined;
  return { token, clientCertificate, clientKey, certificateAuthority, insecure, impersonate };
}

/** What a Pod is given: the address in its environment, and the files of its service account. */
function inCluster({ env, files }: Surroundings, flags: GlobalFlags): Endpoint | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  if (!host || !port || !files.stat(`${SERVICE_ACCOUNT_FOLDER}/token`)) return undefined;
  const read = (name: string): string | undefined =>
    files.stat(`${SERVICE_ACCOUNT_FOLDER}/${name}`) && files.read(`${SERVICE_ACCOUNT_FOLDER}/${name}`);
  return {
    server: `https://${host}:${port}`,
    credentials: { token: flags.token || read('token')?.trim(), certificateAuthority: read('ca.crt') },
    namespace: env.POD_NAMESPACE || read('namespace')?.trim() || 'default',
  };
}

export function resolveEndpoint(config: Kubeconfig, flags: GlobalFlags, surroundings: Surroundings): Endpoint {
  const context = chooseContext(config, flags);
  const user = chooseUser(config, context.user, flags);
  const cluster = chooseCluster(config, context.cluster, flags);
  if (cluster['proxy-url']) throw new NotSimulated('proxy-url in a kubeconfig', 'remove it');
  const credentials = credentialsOf(cluster, user, context, surroundings.files);
  const namespace = context.namespace || 'default';
  if (!cluster.server) return inCluster(surroundings, flags) ?? { server: DEFAULT_SERVER, credentials, namespace };
  const server = cluster.server.includes('://') ? cluster.server : `https://${cluster.server}`;
  return { server: server.replace(/\/$/, ''), credentials, namespace };
}
