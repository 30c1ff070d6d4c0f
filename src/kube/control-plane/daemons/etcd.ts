import { timestampOf } from '../../../base/clock.ts';
import { isLoopback } from '../../../machine/addresses.ts';
import type { HttpRequest, HttpResponse } from '../../api/node-agent.ts';
import { type ComponentFlags, readFlags } from '../../kubelet/service/flags.ts';
import { StartError } from '../../kubelet/service/start-error.ts';
import { textResponse } from '../../network/network.ts';
import { DATABASE_FILE, type Database, DEFAULT_PEER_URL, memberId, writeDataFolder } from '../etcd/databases.ts';
import { parseEndpoint } from '../tls.ts';
import type { Component, ComponentDefinition } from './component.ts';

const KNOWN_FLAGS =
  /^(name|(data|wal)-dir|(listen-(client|peer|metrics|client-http)|advertise-client|initial-advertise-peer)-urls|initial-cluster(-state|-token)?|(peer-)?((cert|key|trusted-ca)-file|client-cert-auth|auto-tls)|snapshot-count|feature-gates|watch-progress-notify-interval|force-new-cluster|heartbeat-interval|election-timeout|quota-backend-bytes|auto-compaction-(mode|retention)|max-(snapshots|wals|request-bytes|txn-ops)|log-(level|format|outputs)|metrics|cipher-suites|tls-(min|max)-version|enable-pprof|experimental-.*)$/;

/** Those that it acts on, and those that only tune it. */
const SIMULATED_FLAGS =
  /^(?!(peer-)?auto-tls|cipher-suites|tls-(min|max)-version|wal-dir|quota-backend-bytes|log-format)/;

function log({ process }: Component, level: string, msg: string, fields: Record<string, string> = {}): void {
  process.print(JSON.stringify({ level, ts: timestampOf(process.now()), msg, ...fields }), 'stderr');
}

const releaseOf = ({ version }: Component): string => version.replace(/^v|-\d+$/g, '');

/** An empty folder starts an empty database, unless the member joins others. */
function openDatabase(component: Component, folder: string, flags: ComponentFlags): Database {
  const { etcd: servers } = component.controlPlane;
  const { databases } = servers;
  const path = `${folder}/${DATABASE_FILE}`;
  const file = component.read(path);
  if (file !== undefined) {
    const found = databases.databaseIn(file);
    if (!found) throw new StartError(`failed to open database ${path}: invalid database`);
    return found;
  }
  const joins = flags.get('initial-cluster-state') === 'existing';
  const database = joins ? servers.databaseOf(flags.get('initial-cluster') ?? '') : databases.create();
  if (!database)
    throw new StartError(
      'cannot fetch cluster info from peer urls: could not retrieve cluster information from the given URLs',
    );
  const onHost = component.hostPath(path);
  if (onHost)
    writeDataFolder(component.machine.files, onHost.slice(0, -DATABASE_FILE.length), databases.fileOf(database));
  return database;
}

const respond = ({ path }: HttpRequest): HttpResponse =>
  textResponse(path === '/health' ? '{"health":"true","reason":""}' : 'ok');

function listen(component: Component, urls: readonly string[]): void {
  const endpoints = urls.map(parseEndpoint);
  for (const { host, port } of component.process.pod.spec.hostNetwork ? endpoints : []) {
    if (isLoopback(host) || ['localhost', '0.0.0.0', component.machine.address].includes(host)) continue;
    throw new StartError(`listen tcp ${host}:${port}: bind: cannot assign requested address`);
  }
  for (const port of new Set(endpoints.map((endpoint) => endpoint.port))) {
    const hosts = endpoints.flatMap((endpoint) => (endpoint.port === port ? endpoint.host : []));
    const addresses = hosts.map((host) => host.replace('localhost', '127.0.0.1').replace('0.0.0.0', '*'));
    component.serve(port, addresses.every(isLoopback), { addresses, respond });
  }
}

/** A bad flag is found before there is a logger. */
function logFailure(component: Component, error: string): void {
  if (error.startsWith('flag provided')) component.process.print(error, 'stderr');
  else log(component, 'fatal', /^(open|tls:) /.test(error) ? 'listener failed' : 'discovery failed', { error });
}

export const etcd: ComponentDefinition = {
  names: ['etcd'],
  versionText: (component) => `etcd Version: ${releaseOf(component)}\nGo OS/Arch: linux/amd64`,
  start(component): void {
    const { controlPlane, machine, process } = component;
    const { given, strays } = readFlags(process.args);
    const flags = new Map(given);
    const version = releaseOf(component);
    const unknown = [...flags.keys()].find((name) => !KNOWN_FLAGS.test(name));
    if (unknown) throw new StartError(`flag provided but not defined: -${unknown}`);
    if (strays[0]) throw new StartError(`'${strays[0]}' is not a valid flag`);
    component.noteIdleFlags(flags.keys(), SIMULATED_FLAGS);
    const name = flags.get('name') ?? 'default';
    const folder = flags.get('data-dir') ?? `${name}.etcd`;
    log(component, 'info', 'starting an etcd server', { 'etcd-version': version, name, 'data-dir': folder });
    component.requireFiles(flags, ['peer-cert-file', 'peer-key-file', 'peer-trusted-ca-file']);
    const { certificate } = component.keyPair(flags.get('cert-file'), flags.get('key-file'));
    const clientAuthority = component.optionalFile(flags.get('trusted-ca-file'));
    const clientUrls = (flags.get('listen-client-urls') ?? 'http://localhost:2379').split(',');
    const otherUrls = ['listen-peer-urls', 'listen-metrics-urls'].flatMap((flag) => flags.get(flag)?.split(',') ?? []);
    listen(component, [...otherUrls, ...clientUrls]);
    // Only an etcd on the node's own network can be the cluster's.
    if (!process.pod.spec.hostNetwork) return;
    const database = openDatabase(component, folder, flags);
    const advertised = flags.get('initial-advertise-peer-urls') ?? DEFAULT_PEER_URL;
    // A restore names the peer address of its one member. Those who join later bring their own.
    const known = database.members.get(memberId(advertised))?.peerUrl;
    const peerUrl = known ?? ((database.members.size === 0 && database.restored?.peerUrl) || advertised);
    const member = { id: memberId(advertised), name, peerUrl, clientUrl: flags.get('advertise-client-urls') ?? '' };
    if (flags.get('force-new-cluster') === 'true') database.members.clear();
    const remove = controlPlane.etcd.add({
      machine,
      member,
      database,
      version,
      clientUrls,
      certificate,
      clientAuthority,
    });
    process.onEnd(() => {
      remove();
      controlPlane.changed();
    });
    log(component, 'info', 'ready to serve client requests');
    controlPlane.changed();
  },
  logFailure,
};
