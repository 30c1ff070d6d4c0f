import { SECOND } from '../../base/clock.ts';
import { keyPairProblem } from '../../base/pki/verify.ts';
import { messageOf } from '../../base/text.ts';
import type { Credentials } from '../../kube/api/request.ts';
import type { Etcd, EtcdServer } from '../../kube/control-plane/etcd/etcd.ts';
import type { Release } from '../../releases/index.ts';
import type { Invocation } from '../../shell/program.ts';
import { type Call, commandDefiner } from '../command-line/command.ts';
import { type Flag, type FlagValues, flag, flagName } from '../command-line/flags.ts';
import type { Host } from '../host/host-command.ts';
import { BAD_ARGUMENTS, EtcdError, logLine } from './common.ts';
import { WRITE_OUT_FLAG } from './printing.ts';

export const CONNECTION_FLAGS = {
  cacert: flag.string("The authority that must have signed the server's certificate.", { values: 'files' }),
  cert: flag.string('The client certificate.', { values: 'files' }),
  key: flag.string("The client certificate's key.", { values: 'files' }),
  endpoints: flag.stringSlice('The servers, apart by commas.', { default: ['127.0.0.1:2379'] }),
  insecureSkipTlsVerify: flag.bool("Do not check the server's certificate."),
  commandTimeout: flag.duration('How long a request may take.', { default: 5 * SECOND }),
  dialTimeout: flag.withoutEffect('duration', 'How long connecting may take.'),
  hex: flag.bool('Print the ids of members in hex, in JSON too.'),
  keepaliveTime: flag.withoutEffect('duration', 'How often to test an idle connection.'),
  keepaliveTimeout: flag.withoutEffect('duration', 'How long that test may take.'),
  writeOut: WRITE_OUT_FLAG,
};

type Settings = FlagValues<typeof CONNECTION_FLAGS>;

/** Each flag may come from a variable such as ETCDCTL_CACERT, but not from both. */
function settingsOf({ env }: Invocation, { inherited, given }: Call): Settings {
  const entries = Object.entries<Flag>(CONNECTION_FLAGS).map(([key, declared]) => {
    const variable = `ETCDCTL_${flagName(key, declared).toUpperCase().replaceAll('-', '_')}`;
    const text = env[variable];
    if (!text) return [key, inherited[key]];
    if (given(key)) {
      throw new EtcdError(
        `conflicting environment variable is shadowed by corresponding command-line flag (either unset environment variable or disable flag): ${variable}`,
      );
    }
    try {
      return [key, declared.parse(text)];
    } catch (error) {
      throw new EtcdError(`invalid value "${text}" for ${variable}: ${messageOf(error)}`);
    }
  });
  return Object.fromEntries(entries);
}

/** One run of etcdctl. */
export class Session {
  readonly io: Invocation;
  readonly etcd: Etcd;
  readonly release: Release;
  readonly format: unknown;
  readonly wantsHex: boolean;
  readonly endpoints: readonly string[];
  readonly #host: Host;
  readonly #flags: Settings;

  constructor(io: Invocation, host: Host, call: Call) {
    this.#flags = settingsOf(io, call);
    this.io = io;
    this.etcd = host.controlPlane.etcd;
    this.release = host.release;
    this.format = this.#flags.writeOut;
    this.wantsHex = this.#flags.hex;
    this.endpoints = this.#flags.endpoints;
    this.#host = host;
  }

  /** Undefined, after a warning that says why, where it does not answer. */
  reach(endpoint: string, needsLeader = true): EtcdServer | undefined {
    const credentials = this.#credentials();
    const usesTls = credentials.certificateAuthority ?? credentials.clientCertificate;
    const url = endpoint.includes('://') ? endpoint : `${usesTls ? 'https' : 'http'}://${endpoint}`;
    const server = this.etcd.dial(this.#host.machine, url, credentials);
    if (typeof server !== 'string' && (!needsLeader || this.etcd.leaderOf(server.database))) return server;
    const why =
      typeof server === 'string'
        ? `latest balancer error: last connection error: connection error: desc = "${server}"`
        : 'etcdserver: no leader';
    logLine(this.io, 'warn', 'retrying of unary invoker failed', {
      target: endpoint,
      error: `rpc error: code = DeadlineExceeded desc = ${why}`,
    });
    return undefined;
  }

  async connect(needsLeader = true): Promise<EtcdServer> {
    for (const endpoint of this.endpoints) {
      const server = this.reach(endpoint, needsLeader);
      if (server) return server;
    }
    await this.io.sleep(this.#flags.commandTimeout);
    throw new EtcdError('context deadline exceeded');
  }

  /** An error from the server, which the client logs before it reports it. */
  refuse(code: string, message: string): never {
    logLine(this.io, 'warn', 'retrying of unary invoker failed', {
      error: `rpc error: code = ${code} desc = ${message}`,
    });
    throw new EtcdError(message);
  }

  membersChanged(): void {
    this.#host.controlPlane.changed();
  }

  #credentials(): Credentials {
    const { cacert, cert, key, insecureSkipTlsVerify: insecure } = this.#flags;
    if (!cert !== !key)
      throw new EtcdError(`KeyFile and CertFile must both be present[key: ${key}, cert: ${cert}]`, BAD_ARGUMENTS);
    const [certificateAuthority, clientCertificate, clientKey] = [cacert, cert, key].map((path) =>
      path ? this.io.files.read(path) : undefined,
    );
    const problem = clientCertificate !== undefined && keyPairProblem(clientCertificate, clientKey ?? '');
    if (problem) throw new EtcdError(problem, BAD_ARGUMENTS);
    return { certificateAuthority, clientCertificate, insecure };
  }
}

export const define = commandDefiner<Session, Host>();
