import { INGRESS_CLASSES } from '../../../kube/api/ingresses.ts';
import type { Addon } from '../addon.ts';
import { deployOnControlPlane } from '../control-plane-deployment.ts';
import { ingressDaemon } from './daemon.ts';
import { addressPublisher } from './publisher.ts';
import { DEFAULT_SETTINGS, INGRESS_CONTROLLER, PROGRAM } from './settings.ts';
import { ingressWebhook } from './webhook.ts';

/** The cluster has no load-balancer controller, so the Service is given its address. */
const ADDRESS = '192.0.2.200';
const PORTS = [
  { name: 'http', port: 80, nodePort: 32580 },
  { name: 'https', port: 443, nodePort: 32543 },
];

export const ingressNginx: Addon = {
  name: 'ingress-nginx',
  admission: [ingressWebhook],
  controllers: [addressPublisher],
  daemons: (view) => [ingressDaemon(view)],
  install(client): void {
    const { controllerClass, annotationClass } = DEFAULT_SETTINGS;
    const release = { 'app.kubernetes.io/name': 'ingress-nginx', 'app.kubernetes.io/instance': 'ingress-nginx' };
    const labels = { ...release, 'app.kubernetes.io/component': 'controller' };
    const metadata = { ...INGRESS_CONTROLLER, labels };
    client.create('namespaces', { metadata: { name: metadata.namespace, labels: release } });
    client.create(INGRESS_CLASSES, {
      metadata: { name: annotationClass, labels },
      spec: { controller: controllerClass },
    });
    deployOnControlPlane(client, metadata, {
      name: 'controller',
      image: 'registry.k8s.io/ingress-nginx/controller:v1.13.3',
      args: [`/${PROGRAM}`, `--controller-class=${controllerClass}`, `--ingress-class=${annotationClass}`],
      ports: PORTS.map(({ name, port }) => ({ name, containerPort: port })),
      resources: { requests: { cpu: '100m', memory: '90Mi' } },
    });
    const ports = PORTS.map((port) => ({ ...port, targetPort: port.name }));
    const service = client.create('services', { metadata, spec: { type: 'LoadBalancer', selector: labels, ports } });
    client.modifyStatus('services', service, ({ status }) => {
      status.loadBalancer = { ingress: [{ ip: ADDRESS }] };
    });
  },
};
