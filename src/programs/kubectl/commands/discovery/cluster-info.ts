import type { Service } from '../../../../kube/api/generated/types.ts';
import { attempt } from '../../errors.ts';
import { defineCommand } from '../../session.ts';
import { dump } from './cluster-dump.ts';

/** The address under which the API server passes requests on to the Service's first port. */
function proxyUrl(server: string, { metadata, spec }: Service): string {
  const { name = '', port } = spec.ports?.[0] ?? {};
  const plain = name ? `${metadata.name}:${name}` : metadata.name;
  const target = name === 'https' || port === 443 ? `https:${metadata.name}:${name}` : plain;
  return `${server}/api/v1/namespaces/${metadata.namespace}/services/${target}/proxy`;
}

export const clusterInfo = defineCommand({
  name: 'cluster-info',
  summary: "Print the addresses of the control plane and of the cluster's own Services",
  examples: [['See whether the API server answers', 'kubectl cluster-info']],
  subcommands: [dump],
  run(session): void {
    const { io, endpoint, globals } = session;
    const labelSelector = 'kubernetes.io/cluster-service=true';
    const services = attempt(() =>
      session.client.list('services', globals.namespace || 'kube-system', { labelSelector }),
    );
    if (!(services instanceof Error)) {
      io.out(`Kubernetes control plane is running at ${endpoint.server}\n`);
      for (const service of services) {
        const { labels, name } = service.metadata;
        io.out(`${labels?.['kubernetes.io/name'] || name} is running at ${proxyUrl(endpoint.server, service)}\n`);
      }
    }
    io.out("\nTo further debug and diagnose cluster problems, use 'kubectl cluster-info dump'.\n");
    if (services instanceof Error) throw services;
  },
});
