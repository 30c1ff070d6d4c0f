import type { Clock } from '../../../base/clock.ts';
import { machineAt, resolveHost } from '../../../machine/addresses.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Credentials } from '../../api/request.ts';
import type { Store } from '../../apiserver/store.ts';
import { parseEndpoint, serverProblem, trustProblem } from '../tls.ts';
import { type Database, Databases, type Member } from './databases.ts';

/** A running etcd. */
export interface EtcdServer {
  machine: Machine;
  member: Member;
  database: Database;
  version: string;
  clientUrls: readonly string[];
  certificate: string;
  /** Undefined where clients need no certificate. */
  clientAuthority: string | undefined;
}

/** The etcd servers of a world, and their data. */
export class Etcd {
  readonly databases: Databases;
  readonly #servers = new Set<EtcdServer>();
  readonly #machines: ReadonlyMap<string, Machine>;
  readonly #clock: Clock;

  constructor(store: Store, machines: ReadonlyMap<string, Machine>, clock: Clock) {
    this.databases = new Databases(store);
    this.#machines = machines;
    this.#clock = clock;
  }

  /** Returns a way to take it away. */
  add(server: EtcdServer): () => void {
    this.#servers.add(server);
    server.database.members.set(server.member.id, server.member);
    return () => this.#servers.delete(server);
  }

  /** The database of a running member that an `--initial-cluster` list names. */
  databaseOf(initialCluster: string): Database | undefined {
    const peerUrls = initialCluster.split(',').map((entry) => entry.slice(entry.indexOf('=') + 1));
    return [...this.#servers].find(({ member }) => peerUrls.includes(member.peerUrl))?.database;
  }

  /** Undefined without a majority of the members, and then nothing can be read or written. */
  leaderOf(database: Database): Member | undefined {
    const running = [...this.#servers].filter(
      (server) => server.database === database && database.members.has(server.member.id),
    );
    return running.length > database.members.size / 2 ? running[0]?.member : undefined;
  }

  /** Whether a member of the database that the cluster shows runs on a machine, with a majority behind it. */
  servesOn(machine: Machine): boolean {
    const { live } = this.databases;
    if (!live || !this.leaderOf(live)) return false;
    return [...this.#servers].some(
      (server) => server.machine === machine && server.database === live && live.members.has(server.member.id),
    );
  }

  /** The server at a URL, or why gRPC cannot reach it. */
  dial(from: Machine, url: string, credentials: Credentials): EtcdServer | string {
    const { host, port, isTls } = parseEndpoint(url);
    const address = resolveHost(this.#machines, host, from);
    if (!address) return `transport: Error while dialing: dial tcp: lookup ${host}: no such host`;
    const machine = machineAt(this.#machines, address, from);
    const listensThere = (each: string): boolean => {
      const listening = parseEndpoint(each);
      return listening.port === port && [address, host, '0.0.0.0'].includes(listening.host);
    };
    const server = [...this.#servers].find((each) => each.machine === machine && each.clientUrls.some(listensThere));
    if (!server) {
      return `transport: Error while dialing: dial tcp ${address}:${port}: connect: ${machine ? 'connection refused' : 'no route to host'}`;
    }
    const wantsTls = parseEndpoint(server.clientUrls.find(listensThere) ?? '').isTls;
    if (isTls !== wantsTls)
      return isTls ? 'transport: authentication handshake failed: EOF' : 'error reading server preface: EOF';
    return (isTls && this.#handshakeProblem(server, host, credentials)) || server;
  }

  #handshakeProblem(
    { certificate, clientAuthority }: EtcdServer,
    host: string,
    credentials: Credentials,
  ): string | undefined {
    const now = this.#clock.now();
    const problem = serverProblem(certificate, credentials, now, host);
    if (problem) return `transport: authentication handshake failed: ${problem}`;
    if (clientAuthority === undefined) return undefined;
    const refusal = 'error reading server preface: remote error: tls:';
    if (!credentials.clientCertificate) return `${refusal} certificate required`;
    const distrust = trustProblem(credentials.clientCertificate, clientAuthority, now);
    return (
      distrust && `${refusal} ${distrust.includes('expired') ? 'expired certificate' : 'unknown certificate authority'}`
    );
  }
}
