import { LOCAL_DNS_STUB, UPSTREAM_DNS } from '../../../machine/addresses.ts';
import { readIfFile } from '../../../machine/config-files.ts';
import type { PodDNSConfig } from '../../api/generated/types.ts';
import type { Sandbox } from './sandbox.ts';

const LOOPBACK_HOSTS = `127.0.0.1\tlocalhost
::1\tlocalhost ip6-localhost ip6-loopback
fe00::0\tip6-localnet
fe00::0\tip6-mcastprefix
fe00::1\tip6-allnodes
fe00::2\tip6-allrouters
`;
const LONGEST_HOSTNAME = 63;

export function hostnameOf({ pod: { spec, metadata }, host }: Sandbox): string {
  if (spec.hostNetwork) return host.machine.hostname;
  return spec.hostnameOverride ?? spec.hostname ?? metadata.name.slice(0, LONGEST_HOSTNAME).replace(/[-.]+$/, '');
}

function nodeFile({ host: { machine } }: Sandbox, path: string): string {
  return readIfFile(machine.files, path) ?? '';
}

function hostsFile(sandbox: Sandbox): string {
  const { pod, address, host } = sandbox;
  const { hostNetwork, subdomain, hostAliases } = pod.spec;
  const hostname = hostnameOf(sandbox);
  const qualified =
    subdomain && !pod.spec.hostnameOverride
      ? `${hostname}.${subdomain}.${pod.metadata.namespace}.svc.${host.dns.clusterDomain}\t`
      : '';
  const own = hostNetwork
    ? `# Kubernetes-managed hosts file (host network).\n${nodeFile(sandbox, '/etc/hosts')}`
    : `# Kubernetes-managed hosts file.\n${LOOPBACK_HOSTS}${address}\t${qualified}${hostname}\n`;
  const aliases = hostAliases?.map(({ ip, hostnames = [] }) => `${[ip, ...hostnames].join('\t')}\n`);
  return aliases ? `${own}\n# Entries added by HostAliases.\n${aliases.join('')}` : own;
}

function policyConfig(sandbox: Sandbox): PodDNSConfig {
  const { dnsPolicy, hostNetwork } = sandbox.pod.spec;
  const { clusterDns, clusterDomain } = sandbox.host.dns;
  if (dnsPolicy === 'None') return {};
  const wantsCluster = dnsPolicy === 'ClusterFirstWithHostNet' || (dnsPolicy === 'ClusterFirst' && !hostNetwork);
  if (!wantsCluster || clusterDns.length === 0) {
    const ofNode = nodeFile(sandbox, '/etc/resolv.conf').match(/(?<=^nameserver\s+)\S+/gm) ?? [];
    return { nameservers: ofNode.map((server) => (server === LOCAL_DNS_STUB ? UPSTREAM_DNS : server)) };
  }
  return {
    nameservers: [...clusterDns],
    searches: [`${sandbox.pod.metadata.namespace}.svc.${clusterDomain}`, `svc.${clusterDomain}`, clusterDomain],
    options: [{ name: 'ndots', value: '5' }],
  };
}

function resolverFile(sandbox: Sandbox): string {
  const configs = [policyConfig(sandbox), sandbox.pod.spec.dnsConfig ?? {}];
  const searches = new Set(configs.flatMap((config) => config.searches ?? []));
  const servers = new Set(configs.flatMap((config) => config.nameservers ?? []));
  const options = new Map(configs.flatMap((config) => config.options ?? []).map(({ name, value }) => [name, value]));
  const settings = [...options].map(([name, value]) => (value ? `${name}:${value}` : name));
  const lines = [...servers].map((server) => `nameserver ${server}\n`);
  if (searches.size > 0) lines.unshift(`search ${[...searches].join(' ')}\n`);
  if (settings.length > 0) lines.push(`options ${settings.join(' ')}\n`);
  return lines.join('');
}

/** The files through which a container learns its name and finds others. */
export function networkFiles(sandbox: Sandbox): Record<string, string> {
  return {
    '/etc/hostname': `${hostnameOf(sandbox)}\n`,
    '/etc/hosts': hostsFile(sandbox),
    '/etc/resolv.conf': resolverFile(sandbox),
  };
}
