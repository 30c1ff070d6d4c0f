import { type FlagValues, flag } from '../command-line/flags.ts';
import { since } from './revised.ts';

const NO_PASSWORDS = 'use a token or a client certificate';
const NO_LOG = 'leave it out';

export const GLOBAL_FLAGS = {
  as: flag.string('Act as this user or service account.'),
  asGroup: flag.stringArray('Act as a member of this group. May be repeated.'),
  asUid: flag.string('Act as the user with this UID.'),
  asUserExtra: since('asUserExtra', flag.stringArray('Act with this KEY=VALUE among the extras. May be repeated.')),
  cacheDir: flag.withoutEffect('string', 'Where to keep what discovery has found.'),
  certificateAuthority: flag.string("A file with the certificate that signed the server's.", { values: 'files' }),
  clientCertificate: flag.string('A file with the certificate to present.', { values: 'files' }),
  clientKey: flag.string('A file with the key of that certificate.', { values: 'files' }),
  cluster: flag.string("Use this cluster of the kubeconfig in place of the context's."),
  context: flag.string('Use this context of the kubeconfig in place of the current one.'),
  disableCompression: flag.withoutEffect('bool', 'Ask for answers that are not compressed.'),
  insecureSkipTlsVerify: flag.bool('Trust the server without checking its certificate.'),
  kubeconfig: flag.string('Read this kubeconfig, and no other.', { values: 'files' }),
  kuberc: flag.string('Take aliases and defaults from this file in place of ~/.kube/kuberc.', { values: 'files' }),
  logFlushFrequency: flag.withoutEffect('duration', 'How often the log is written out.', { default: 5000 }),
  matchServerVersion: flag.withoutEffect('bool', 'Insist that the server has the version of the client.'),
  namespace: flag.string("Work in this namespace in place of the context's.", { short: 'n' }),
  password: flag.notSimulated('string', NO_PASSWORDS),
  profile: flag.notSimulated('string', NO_LOG, { default: 'none' }),
  profileOutput: flag.notSimulated('string', NO_LOG, { default: 'profile.pprof' }),
  proxyUrl: since('proxyUrlFlag', flag.notSimulated('string', 'reach the API server directly')),
  requestTimeout: flag.string('How long one request, such as a watch, may last; 0 for no limit.', { default: '0' }),
  server: flag.string('The URL of the API server.', { short: 's' }),
  tlsServerName: flag.notSimulated('string', "use a name that the server's certificate holds"),
  token: flag.string('Present this bearer token.'),
  user: flag.string("Use this user of the kubeconfig in place of the context's."),
  username: flag.notSimulated('string', NO_PASSWORDS),
  v: flag.notSimulated('int', NO_LOG, { short: 'v' }),
  vmodule: flag.notSimulated('stringSlice', NO_LOG),
  warningsAsErrors: flag.bool('Exit with 1 if the server sent a warning.'),
};

export type GlobalFlags = FlagValues<typeof GLOBAL_FLAGS>;

const DEFAULTS = Object.fromEntries(Object.entries(GLOBAL_FLAGS).map(([key, declared]) => [key, declared.default]));

/** Also for others who reach the cluster as kubectl would. */
export function globalFlagsWith(given: Partial<GlobalFlags>): GlobalFlags {
  return { ...(DEFAULTS as GlobalFlags), ...given };
}
