import type { Controller, Reconcile } from '../../kube/api/controller.ts';
import type { Container } from '../../kube/api/generated/types.ts';
import { conditionOf, type KubeObject } from '../../kube/api/objects.ts';
import type { Addon } from './addon.ts';
import { deployOnControlPlane } from './control-plane-deployment.ts';
import { API_SERVICES, isBacked, METRICS_API, METRICS_API_SERVICE, metricsApi } from './metrics-api.ts';

const name = 'metrics-server';
const namespace = 'kube-system';
const labels = { 'k8s-app': name };

const CONTAINER: Container = {
  name,
  image: 'registry.k8s.io/metrics-server/metrics-server:v0.8.0',
  args: ['--secure-port=10250', '--kubelet-insecure-tls', '--metric-resolution=15s'],
  ports: [{ name: 'https', containerPort: 10250 }],
  resources: { requests: { cpu: '100m', memory: '200Mi' } },
};

const AVAILABLE = { status: 'True', reason: 'Passed', message: 'all checks passed' };
const UNAVAILABLE = {
  status: 'False',
  reason: 'MissingEndpoints',
  message: `endpoints for service/${name} in "${namespace}" have no addresses with port name "https"`,
};

type ApiService = KubeObject & { status?: { conditions?: { type: string; status: string }[] } };

/** Keeps the Available condition that `kubectl get apiservices` shows. */
const availability: Controller = {
  name: 'apiservice-availability',
  runsIn: 'kube-apiserver',
  start({ client, view, clock, watch, enqueue }): Reconcile {
    for (const resource of ['pods', 'services', API_SERVICES]) {
      watch(resource, ({ object: { metadata } }) => {
        if ((metadata.namespace ?? namespace) === namespace) enqueue(METRICS_API_SERVICE);
      });
    }
    return (key) => {
      const apiService: ApiService | undefined = view.get(API_SERVICES, { name: key });
      if (!apiService) return;
      const condition = {
        type: 'Available',
        lastTransitionTime: clock.timestamp(),
        ...(isBacked(view, apiService) ? AVAILABLE : UNAVAILABLE),
      };
      if (conditionOf(apiService.status, 'Available')?.status === condition.status) return;
      client.modifyStatus(API_SERVICES, apiService, (copy) =>
        Object.assign(copy, { status: { conditions: [condition] } }),
      );
    };
  },
};

export const metricsServer: Addon = {
  name,
  kinds: (agent) => [metricsApi(agent)],
  controllers: [availability],
  install(client): void {
    const metadata = { name, namespace, labels };
    const apiService = {
      metadata: { name: METRICS_API_SERVICE, labels },
      spec: {
        ...METRICS_API,
        service: { name, namespace, port: 443 },
        insecureSkipTLSVerify: true,
        groupPriorityMinimum: 100,
        versionPriority: 100,
      },
    };
    deployOnControlPlane(client, metadata, CONTAINER, 'system-cluster-critical');
    client.create('services', {
      metadata,
      spec: { selector: labels, ports: [{ name: 'https', port: 443, targetPort: 'https' }] },
    });
    client.create(API_SERVICES, apiService);
  },
};
