import type { Controller, Reconcile } from '../api/controller.ts';
import { keyOf } from '../api/objects.ts';
import { quotaUsage } from '../api/quota-usage.ts';
import { reconcileEach } from './common/reconcile.ts';

export const resourceQuotas: Controller = {
  name: 'resourcequota-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view, watch, enqueue } = context;
    watch('*', ({ object: { metadata } }) => {
      if (!metadata.namespace) return;
      for (const quota of view.list('resourcequotas', metadata.namespace)) enqueue(keyOf(quota.metadata));
    });
    return reconcileEach(context, 'resourcequotas', (quota) => {
      client.modifyStatus('resourcequotas', quota, (copy) => {
        copy.status = { hard: quota.spec.hard, used: quotaUsage(quota, view) };
      });
    });
  },
};
