// The plugins that run only where the API server's flags ask for them.

import { deepEqual } from '../../../base/json.ts';
import { notFound } from '../../api/errors.ts';
import type { Node, Pod, Service } from '../../api/generated/types.ts';
import { allContainers } from '../../api/pods.ts';
import { type AdmissionPlugin, Denial } from '../call.ts';

export const alwaysPullImages: AdmissionPlugin<Pod> = {
  resources: ['pods'],
  operations: ['create'],
  mutate({ object: { spec } }): void {
    for (const container of allContainers(spec)) container.imagePullPolicy = 'Always';
  },
};

export const denyServiceExternalIps: AdmissionPlugin<Service> = {
  resources: ['services'],
  operations: ['create', 'update'],
  validate({ object, old }): void {
    if (object.spec.externalIPs?.some((address) => !old?.spec.externalIPs?.includes(address)))
      throw new Denial('Use of external IPs is denied by admission control');
  },
};

export const namespaceExists: AdmissionPlugin = {
  resources: ['*'],
  operations: ['create'],
  validate({ call: { store, namespace } }): void {
    if (namespace && !store.get('namespaces', { name: namespace })) throw notFound('namespaces', namespace);
  },
};

export const namespaceAutoProvision: AdmissionPlugin = {
  resources: ['*'],
  operations: ['create'],
  mutate({ call: { store, namespace, options, loopback } }): void {
    if (namespace && !options.dryRun && !store.get('namespaces', { name: namespace }))
      loopback.create('namespaces', { metadata: { name: namespace } });
  },
};

/** A kubelet may not give its node the labels and taints by which administrators keep workloads apart. */
export const nodeRestriction: AdmissionPlugin<Node> = {
  resources: ['nodes'],
  operations: ['update'],
  validate({ object, old, call: { user } }): void {
    if (!old || !user.name.startsWith('system:node:')) return;
    if (!deepEqual(object.spec.taints, old.spec.taints))
      throw new Denial(`node "${object.metadata.name}" is not allowed to modify taints`);
    const [labels = {}, before = {}] = [object.metadata.labels, old.metadata.labels];
    const forbidden = Object.keys({ ...before, ...labels }).filter(
      (key) => labels[key] !== before[key] && /^node-(restriction|role)\.kubernetes\.io\//.test(key),
    );
    if (forbidden.length > 0) throw new Denial(`is not allowed to modify labels: ${forbidden.sort().join(', ')}`);
  },
};
