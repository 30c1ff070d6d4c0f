import { SECOND } from '../../base/clock.ts';
import { keyPairProblem } from '../../base/pki/verify.ts';
import type { Credentials } from '../../kube/api/request.ts';
import type { Etcd, EtcdServer } from '../../kube/control-plane/etcd/etcd.ts';
import type { Invocation } from '../../shell/program.ts';
import type { Call } from '../command-line/command.ts';
import { commandDefiner } from '../command-line/command.ts';
import { flag } from '../command-line/flags.ts';
import type { Host } from '../host/host-command.ts';
import { EtcdError, logLine, WRITE_OUT_FLAG } from './common.ts';

const COMMAND_TIMEOUT = 5 * SECOND;

export const CONNECTION_FLAGS = {
  cacert: flag.string("The authority that must have signed the server's certificate.", { values: 'files' }),
  cert: flag.string('The client certificate.', { values: 'files' }),
  key: flag.string("The client certificate's key.", { values: 'files' }),
  endpoints: flag.string('The servers, apart by commas; 127.0.0.1:2379 by default.'),
  insecureSkipTlsVerify: flag.bool("Do not check the server's certificate."),
  commandTimeout: flag.withoutEffect('duration', 'How long a request may take.'),
  dialTimeout: flag.withoutEffect('duration', 'How long connecting may take.'),
  writeOut: WRITE_OUT_FLAG,
};

/** One run of etcdctl. */
export class Session {
  readonly io: Invocation;
  readonly etcd: Etcd;
  readonly format: unknown;
  readonly #host: Host;
  readonly #flags: Call['inherited'];

  constructor(io: Invocation, host: Host, { inherited }: Call) {
    this.io = io;
    this.etcd = host.controlPlane.etcd;
    this.format = inherited.writeOut;
    this.#host = host;
    this.#flags = inherited;
  }

  get endpoints(): string[] {
    return (this.#setting('endpoints') || '127.0.0.1:2379').split(',');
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
    await this.io.sleep(COMMAND_TIMEOUT);
    throw new EtcdError('context deadline exceeded');
  }

  membersChanged(): void {
    this.#host.controlPlane.changed();
  }

  /** A flag, or else the variable of its name. */
  #setting(name: string): string {
    return String(this.#flags[name] || (this.io.env[`ETCDCTL_${name.toUpperCase()}`] ?? ''));
  }

  #credentials(): Credentials {
    const [certificateAuthority, clientCertificate, clientKey] = ['cacert', 'cert', 'key']
      .map((name) => this.#setting(name))
      .map((path) => (path ? this.io.files.read(path) : undefined));
    if ((clientCertificate === undefined) !== (clientKey === undefined)) {
      throw new EtcdError(
        `KeyFile and CertFile must both be present[key: ${this.#setting('key')}, cert: ${this.#setting('cert')}]`,
      );
    }
    const problem = clientCertificate !== undefined && keyPairProblem(clientCertificate, clientKey ?? '');
    if (problem) throw new EtcdError(problem);
    return { certificateAuthority, clientCertificate, insecure: this.#flags.insecureSkipTlsVerify === true };
  }
}

export const define = commandDefiner<Session, Host>();
