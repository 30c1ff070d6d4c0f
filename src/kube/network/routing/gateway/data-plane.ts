// Each Gateway gets a Deployment of proxies and a Service in front of them, in its own namespace.
import { range } from 'es-toolkit';
import type { Client } from '../../../api/client.ts';
import type { ContainerPort, Deployment, Service, ServicePort } from '../../../api/generated/types.ts';
import { controlledBy, type ObjectRef } from '../../../api/objects.ts';
import type { ClusterView } from '../../../api/view.ts';
import { addressOf } from '../follow.ts';
import { GATEWAY_GROUP, type Gateway, type GatewayListener } from './types.ts';

export const GATEWAY_NAME_LABEL = `${GATEWAY_GROUP}/gateway-name`;
const IMAGE = 'ghcr.io/nginx/nginx-gateway-fabric/nginx:2.1.4';
const ADDRESS_POOL = { network: '192.0.2', first: 201, last: 254 };

export function dataPlaneOf({ metadata, spec }: Gateway): ObjectRef {
  return { namespace: metadata.namespace, name: `${metadata.name}-${spec.gatewayClassName}` };
}

function identityOf(gateway: Gateway): {
  selector: Record<string, string>;
  metadata: Omit<Service['metadata'], 'uid' | 'creationTimestamp' | 'resourceVersion'>;
} {
  const ref = dataPlaneOf(gateway);
  const { labels, annotations } = gateway.spec.infrastructure ?? {};
  const selector = { 'app.kubernetes.io/name': ref.name, [GATEWAY_NAME_LABEL]: gateway.metadata.name };
  return {
    selector,
    metadata: { ...ref, labels: { ...labels, ...selector }, annotations, ownerReferences: [controlledBy(gateway)] },
  };
}

function onePerPort(listeners: readonly GatewayListener[]): GatewayListener[] {
  return [...new Map(listeners.map((listener) => [listener.port, listener])).values()];
}

/** A proxy learns from the names of its ports which of them speak TLS. */
export function ensureProxies(
  client: Client,
  view: ClusterView,
  gateway: Gateway,
  working: readonly GatewayListener[],
): Deployment {
  const { selector, metadata } = identityOf(gateway);
  const ports = onePerPort(working).map(
    ({ port, protocol }): ContainerPort => ({
      name: `${protocol.toLowerCase()}-${port}`,
      containerPort: port,
      protocol: 'TCP',
    }),
  );
  const podMetadata = { labels: metadata.labels, annotations: metadata.annotations };
  const existing = view
    .ownedBy('deployments.apps', gateway.metadata.uid)
    .find((each) => each.metadata.name === metadata.name);
  if (!existing) {
    const template = { metadata: podMetadata, spec: { containers: [{ name: 'nginx', image: IMAGE, ports }] } };
    return client.create('deployments.apps', { metadata, spec: { selector: { matchLabels: selector }, template } });
  }
  return client.modify('deployments.apps', existing, ({ spec: { template } }) => {
    const [container] = template.spec.containers;
    if (container && (container.ports || ports.length > 0)) container.ports = ports;
    Object.assign(template.metadata?.labels ?? {}, metadata.labels);
  });
}

function freeAddress(view: ClusterView): string | undefined {
  const { network, first, last } = ADDRESS_POOL;
  const taken = new Set(view.list('services').map(addressOf));
  const pool = range(first, last + 1).map((host) => `${network}.${host}`);
  return pool.find((ip) => !taken.has(ip));
}

/** The cluster has no load-balancer controller, so the Service gets its address here. */
export function ensureService(client: Client, view: ClusterView, gateway: Gateway): Service {
  const { selector, metadata } = identityOf(gateway);
  const existing = view.ownedBy('services', gateway.metadata.uid).find((each) => each.metadata.name === metadata.name);
  const ports = onePerPort(gateway.spec.listeners).map(
    ({ port }): ServicePort =>
      existing?.spec.ports?.find((each) => each.port === port) ?? { name: `port-${port}`, port },
  );
  const service = existing
    ? client.modify('services', existing, ({ spec }) => Object.assign(spec, { ports, selector }))
    : client.create('services', { metadata, spec: { type: 'LoadBalancer', selector, ports } });
  const ip = service.spec.type === 'LoadBalancer' && !addressOf(service) && freeAddress(view);
  if (!ip) return service;
  return client.modifyStatus('services', service, ({ status }) => {
    status.loadBalancer = { ingress: [{ ip }] };
  });
}

/** Takes away what a Gateway owns beyond the data plane of that name. */
export function removeLeftovers(client: Client, view: ClusterView, gateway: Gateway, kept?: string): void {
  for (const { resource, object } of view.dependents(gateway.metadata.uid)) {
    const isOurs = object.metadata.labels?.[GATEWAY_NAME_LABEL] !== undefined;
    if (isOurs && object.metadata.name !== kept) client.delete(resource, object.metadata);
  }
}
