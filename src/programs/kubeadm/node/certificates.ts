import { partition, uniq } from 'es-toolkit';
import { groupedBy } from '../../../base/groups.ts';
import { nameOf } from '../../../base/pki/name.ts';
import { API_SERVICE_ADDRESS } from '../../../kube/apiserver/kinds/services/allocation.ts';
import { DNS_DOMAIN, PKI_FOLDER } from '../cluster/configuration.ts';
import { kubeadmReleaseOn } from '../releases.ts';
import {
  type AuthorityName,
  ensureAuthority,
  ensureServiceAccountKey,
  type Identity,
  issue,
  loadAuthority,
  writePair,
} from './authorities.ts';
import type { NodeSetup } from './node-setup.ts';

export const ADMIN_GROUP = 'kubeadm:cluster-admins';
const IPV6_LOOPBACK = '0:0:0:0:0:0:0:1';
const KEY_USAGES = ['digital signature', 'key encipherment'];

export interface Leaf {
  /** Its path in the pki folder, without the ending. */
  name: string;
  authority: AuthorityName;
  identity(node: NodeSetup): Identity;
}

export function clientIdentity(commonName: string, ...groups: string[]): Identity {
  return { subject: nameOf(commonName, groups), usages: [...KEY_USAGES, 'client auth'] };
}

function serverIdentity(commonName: string, hosts: readonly string[], ...usages: string[]): Identity {
  const [addresses, names] = partition(uniq(hosts), (host) => /^[\d.:]+$/.test(host));
  return {
    subject: nameOf(commonName),
    usages: [...KEY_USAGES, 'server auth', ...usages],
    dnsNames: names.sort(),
    addresses,
  };
}

function apiServerIdentity({ machine, cluster }: NodeSetup): Identity {
  const service = [
    'kubernetes',
    'kubernetes.default',
    'kubernetes.default.svc',
    `kubernetes.default.svc.${DNS_DOMAIN}`,
  ];
  const endpoint = cluster.endpoint?.split(':').slice(0, 1) ?? [];
  return serverIdentity('kube-apiserver', [
    machine.hostname,
    ...service,
    API_SERVICE_ADDRESS,
    machine.address,
    ...endpoint,
    ...cluster.certSans,
  ]);
}

function etcdIdentity({ machine: { hostname, address } }: NodeSetup): Identity {
  return serverIdentity(hostname, [hostname, 'localhost', address, '127.0.0.1', IPV6_LOOPBACK], 'client auth');
}

export const LEAVES: readonly Leaf[] = [
  { name: 'apiserver', authority: 'ca', identity: apiServerIdentity },
  {
    name: 'apiserver-kubelet-client',
    authority: 'ca',
    identity: ({ machine }) =>
      clientIdentity(
        'kube-apiserver-kubelet-client',
        ...(kubeadmReleaseOn(machine).has('kubeletClientHasOwnRole') ? [] : [ADMIN_GROUP]),
      ),
  },
  { name: 'front-proxy-client', authority: 'front-proxy-ca', identity: () => clientIdentity('front-proxy-client') },
  { name: 'etcd/server', authority: 'etcd/ca', identity: etcdIdentity },
  { name: 'etcd/peer', authority: 'etcd/ca', identity: etcdIdentity },
  {
    name: 'etcd/healthcheck-client',
    authority: 'etcd/ca',
    identity: () => clientIdentity('kube-etcd-healthcheck-client'),
  },
  { name: 'apiserver-etcd-client', authority: 'etcd/ca', identity: () => clientIdentity('kube-apiserver-etcd-client') },
];

export const LEAVES_BY_AUTHORITY = groupedBy(LEAVES, ({ authority }) => authority);

/** As kubeadm's commands spell it: `etcd-server`. */
export const commandNameOf = (name: string): string => name.replace('/', '-');

export function ensureCertificate(
  node: NodeSetup,
  { name, authority, identity }: Leaf,
  issuer = loadAuthority(node, authority),
): void {
  if (node.machine.files.stat(`${PKI_FOLDER}/${name}.crt`)) {
    node.say(`[certs] Using existing ${name} certificate and key on disk`);
    return;
  }
  const wanted = identity(node);
  node.say(`[certs] Generating "${name}" certificate and key`);
  if (wanted.dnsNames) {
    node.say(
      `[certs] ${name} serving cert is signed for DNS names [${wanted.dnsNames.join(' ')}] and IPs [${wanted.addresses?.join(' ').replace(IPV6_LOOPBACK, '::1')}]`,
    );
  }
  writePair(node, name, issue(node, wanted, issuer));
}

/** Makes what is missing, and keeps what is there. */
export function ensureCertificates(node: NodeSetup): void {
  node.say(`[certs] Using certificateDir folder "${PKI_FOLDER}"`);
  for (const [authority, leaves] of LEAVES_BY_AUTHORITY) {
    ensureAuthority(node, authority);
    const issuer = loadAuthority(node, authority);
    for (const leaf of leaves) ensureCertificate(node, leaf, issuer);
  }
  ensureServiceAccountKey(node);
}
