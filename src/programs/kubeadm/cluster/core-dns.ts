import type { Client } from '../../../kube/api/client.ts';
import type { PodSpec } from '../../../kube/api/generated/types.ts';
import type { NodeSetup } from '../node/node-setup.ts';
import { imageOf } from '../releases.ts';
import { DNS_ADDRESS, DNS_DOMAIN } from './configuration.ts';
import { CONTROL_PLANE_ROLE } from './membership.ts';
import { grantClusterWide, SYSTEM_NAMESPACE as namespace, put, systemAccount } from './objects.ts';

const name = 'coredns';
const labels = { 'k8s-app': 'kube-dns' };
const PORTS = [
  { name: 'dns', protocol: 'UDP', port: 53 },
  { name: 'dns-tcp', protocol: 'TCP', port: 53 },
  { name: 'metrics', protocol: 'TCP', port: 9153 },
];

const COREFILE = `.:53 {
    errors
    health {
       lameduck 5s
    }
    ready
    kubernetes ${DNS_DOMAIN} in-addr.arpa ip6.arpa {
       pods insecure
       fallthrough in-addr.arpa ip6.arpa
       ttl 30
    }
    prometheus :9153
    forward . /etc/resolv.conf {
       max_concurrent 1000
    }
    cache 30 {
       disable success ${DNS_DOMAIN}
       disable denial ${DNS_DOMAIN}
    }
    loop
    reload
    loadbalance
}
`;

function podSpec(image: string): PodSpec {
  const container = {
    name,
    image,
    args: ['-conf', '/etc/coredns/Corefile'],
    ports: PORTS.map(({ port, ...rest }) => ({ ...rest, containerPort: port })),
    livenessProbe: {
      httpGet: { path: '/health', port: 8080 },
      initialDelaySeconds: 60,
      timeoutSeconds: 5,
      failureThreshold: 5,
    },
    readinessProbe: { httpGet: { path: '/ready', port: 8181 } },
    resources: { requests: { cpu: '100m', memory: '70Mi' }, limits: { memory: '170Mi' } },
    volumeMounts: [{ name: 'config-volume', mountPath: '/etc/coredns', readOnly: true }],
  };
  return {
    containers: [container],
    dnsPolicy: 'Default',
    nodeSelector: { [CONTROL_PLANE_ROLE]: '' },
    priorityClassName: 'system-cluster-critical',
    serviceAccountName: name,
    tolerations: [
      { key: 'CriticalAddonsOnly', operator: 'Exists' },
      { key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' },
    ],
    volumes: [{ name: 'config-volume', configMap: { name, items: [{ key: 'Corefile', path: 'Corefile' }] } }],
  };
}

/** An upgrade keeps the Corefile and the number of replicas. */
export function installCoreDns(client: Client, { cluster, say }: NodeSetup): void {
  const verbs = ['list', 'watch'];
  const rules = [
    { apiGroups: [''], resources: ['endpoints', 'services', 'pods', 'namespaces'], verbs },
    { apiGroups: ['discovery.k8s.io'], resources: ['endpointslices'], verbs },
  ];
  const metadata = { namespace, name };
  if (!client.find('configmaps', metadata)) client.create('configmaps', { metadata, data: { Corefile: COREFILE } });
  grantClusterWide(client, 'system:coredns', rules, systemAccount(name));
  put(client, 'serviceaccounts', { metadata });
  const replicas = client.find('deployments.apps', metadata)?.spec.replicas ?? 2;
  const template = { metadata: { labels }, spec: podSpec(imageOf(name, cluster)) };
  put(client, 'deployments.apps', {
    metadata: { ...metadata, labels },
    spec: { replicas, selector: { matchLabels: labels }, strategy: { rollingUpdate: { maxUnavailable: 1 } }, template },
  });
  const listed = { 'kubernetes.io/cluster-service': 'true', 'kubernetes.io/name': 'CoreDNS' };
  const service = { namespace, name: 'kube-dns', labels: { ...labels, ...listed } };
  if (!client.find('services', service)) {
    client.create('services', { metadata: service, spec: { clusterIP: DNS_ADDRESS, selector: labels, ports: PORTS } });
  }
  say('[addons] Applied essential addon: CoreDNS');
}
