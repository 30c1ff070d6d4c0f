// The processes of a real control plane, which listen on loopback only.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { until } from '../real-cluster.ts';
import { type ApiClient, createApiClient } from './api-client.ts';

/** Where the processes run, and what ends them. */
export interface Place {
  folder: string;
  env: { HOME: string } & NodeJS.ProcessEnv;
  stopped: AbortSignal;
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function start({ folder, env, stopped }: Place, program: string, flags: object): Promise<void> {
  const log = openSync(join(folder, `${program}.log`), 'w');
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const child = spawn(program, args, { cwd: folder, env, stdio: ['ignore', log, log] });
  await once(child, 'spawn').catch(() => {
    throw new Error(`${program} not found: set K8S_BIN as docs/conformance.md describes`);
  });
  stopped.addEventListener('abort', () => child.kill('SIGKILL'));
}

function writeCredentials({ folder, env }: Place, port: number): { kubeconfig: string; api: ApiClient } {
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout ca.key -out ca.crt -subj /CN=kubernetes';
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
    cwd: folder,
    env,
    stdio: 'pipe',
  });
  const ca = readFileSync(join(folder, 'ca.crt'));
  const token = randomUUID();
  writeFileSync(join(folder, 'tokens.csv'), `${token},kubernetes-admin,1,system:masters\n`);
  const cluster = { server: `https://127.0.0.1:${port}`, 'certificate-authority-data': ca.toString('base64') };
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'kubernetes-admin@kubernetes',
    clusters: [{ name: 'kubernetes', cluster }],
    users: [{ name: 'kubernetes-admin', user: { token } }],
    contexts: [{ name: 'kubernetes-admin@kubernetes', context: { cluster: 'kubernetes', user: 'kubernetes-admin' } }],
  };
  const kubeconfig = join(env.HOME, '.kube', 'config');
  mkdirSync(join(env.HOME, '.kube'), { recursive: true });
  writeFileSync(kubeconfig, JSON.stringify(config), { mode: 0o600 });
  return { kubeconfig, api: createApiClient(port, ca, token) };
}

export async function startComponents(place: Place): Promise<{ api: ApiClient; etcd: string }> {
  const [port = 0, ...etcdPorts] = await freePorts(3);
  const [etcd = '', peer] = etcdPorts.map((each) => `http://127.0.0.1:${each}`);
  const { kubeconfig, api } = writeCredentials(place, port);
  await start(place, 'etcd', {
    'data-dir': 'etcd',
    'unsafe-no-fsync': true,
    'listen-client-urls': etcd,
    'advertise-client-urls': etcd,
    'listen-peer-urls': peer,
    'initial-advertise-peer-urls': peer,
    'initial-cluster': `default=${peer}`,
  });
  await start(place, 'kube-apiserver', {
    'etcd-servers': etcd,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'secure-port': port,
    'endpoint-reconciler-type': 'none',
    'tls-cert-file': 'ca.crt',
    'tls-private-key-file': 'ca.key',
    'token-auth-file': 'tokens.csv',
    'client-ca-file': 'ca.crt',
    'authorization-mode': 'Node,RBAC',
    'allow-privileged': true,
    'service-account-key-file': 'ca.key',
    'service-account-signing-key-file': 'ca.key',
    'service-account-issuer': 'https://kubernetes.default.svc.cluster.local',
    'service-cluster-ip-range': '10.96.0.0/12',
    // No node has such an address, so `logs` and `exec` fail at once and never dial out.
    'kubelet-preferred-address-types': 'ExternalDNS',
  });
  await until('the API server', () => api.call('GET', '/readyz'));
  const asClient = { kubeconfig, 'leader-elect': false, 'secure-port': 0 };
  await start(place, 'kube-scheduler', asClient);
  await start(place, 'kube-controller-manager', {
    ...asClient,
    'root-ca-file': 'ca.crt',
    'service-account-private-key-file': 'ca.key',
    'kube-api-qps': 200,
    'cluster-signing-cert-file': 'ca.crt',
    'cluster-signing-key-file': 'ca.key',
    'pvclaimbinder-sync-period': '1s',
  });
  return { api, etcd };
}
