import type { ClusterView } from '../../../kube/api/view.ts';
import { DEFINITIONS } from '../../../kube/apiserver/kinds/custom/cleanup.ts';
import type { Daemon, Started } from '../../../kube/kubelet/daemons/daemon.ts';
import {
  GATEWAY_CONTROLLER,
  GATEWAY_CONTROLLER_IMAGE,
  gatewayController,
} from '../../../kube/network/routing/gateway/controller.ts';
import { GATEWAY_NAME_LABEL } from '../../../kube/network/routing/gateway/data-plane.ts';
import { gatewayRouter } from '../../../kube/network/routing/gateway/gateway-router.ts';
import { CONTROLLER_NAME } from '../../../kube/network/routing/gateway/status.ts';
import { GATEWAY_CLASSES } from '../../../kube/network/routing/gateway/types.ts';
import type { Addon } from '../addon.ts';
import { deployOnControlPlane } from '../control-plane-deployment.ts';
import { listenAsProxy } from '../proxy-daemon.ts';
import { gatewayDefinitions } from './definitions.ts';
import { GATEWAY_RULES } from './rules.ts';

function dataPlaneDaemon(view: ClusterView): Daemon {
  return {
    names: ['nginx-agent'],
    start(process): Started {
      const { namespace, labels } = process.pod.metadata;
      const router = gatewayRouter(view, { namespace, name: labels?.[GATEWAY_NAME_LABEL] ?? '' });
      const { ports = [] } = process.spec;
      const isUp = ports.every(({ name, containerPort }) =>
        listenAsProxy(process, router, name?.startsWith('https') ? 'https' : 'http', containerPort),
      );
      return isUp ? 'running' : 1;
    },
  };
}

/** The standard channel's definitions, and a controller that is laid out as NGINX Gateway Fabric is. */
export const gatewayApi: Addon = {
  name: 'gateway-api',
  admission: GATEWAY_RULES,
  controllers: [gatewayController],
  daemons: (view) => [dataPlaneDaemon(view)],
  install(client, release): void {
    const { namespace, name } = GATEWAY_CONTROLLER;
    const labels = { 'app.kubernetes.io/name': name };
    const gatewayClass = { metadata: { name: 'nginx', labels }, spec: { controllerName: CONTROLLER_NAME } };
    for (const definition of gatewayDefinitions(release)) client.create(DEFINITIONS, definition);
    client.create(GATEWAY_CLASSES, gatewayClass);
    client.create('namespaces', { metadata: { name: namespace } });
    deployOnControlPlane(client, { namespace, name, labels }, { name, image: `${GATEWAY_CONTROLLER_IMAGE}:2.1.4` });
  },
};
