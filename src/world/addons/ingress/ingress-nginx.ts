import { NotSimulated } from '../../../base/not-simulated.ts';
import { INGRESS_CLASSES } from '../../../kube/api/ingresses.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import type { Daemon, Started } from '../../../kube/kubelet/daemons/daemon.ts';
import { ingressRouter } from '../../../kube/network/routing/ingress/ingress-router.ts';
import type { Addon } from '../addon.ts';
import { deployOnControlPlane } from '../control-plane-deployment.ts';
import { listenAsProxy } from '../proxy-daemon.ts';
import { addressPublisher } from './publisher.ts';
import { DEFAULT_SETTINGS, INGRESS_CONTROLLER, PROGRAM, SIMULATED_FLAGS, settingsFrom } from './settings.ts';
import { ingressWebhook } from './webhook.ts';

/** The cluster has no load-balancer controller, so the Service is given its address. */
const ADDRESS = '192.0.2.200';
const PORTS = [
  { name: 'http', port: 80, nodePort: 32580 },
  { name: 'https', port: 443, nodePort: 32543 },
];

function ingressDaemon(view: ClusterView): Daemon {
  return {
    names: [PROGRAM],
    start(process): Started {
      const flags = process.args.flatMap((word) => /^--[^=]+/.exec(word) ?? []);
      const unknown = flags.find((flag) => !SIMULATED_FLAGS.includes(flag));
      if (unknown) throw new NotSimulated(`${PROGRAM} ${unknown}`, `use ${SIMULATED_FLAGS.join(', ')}`);
      const router = ingressRouter(view, settingsFrom(process.args), process.now());
      process.print('"Starting NGINX Ingress controller"', 'stderr');
      return listenAsProxy(process, router, 'http', 80) && listenAsProxy(process, router, 'https', 443) ? 'running' : 1;
    },
  };
}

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
