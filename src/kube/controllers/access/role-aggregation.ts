import { uniqWith } from 'es-toolkit';
import { deepEqual } from '../../../base/json.ts';
import { matchesSelector } from '../../../base/labels.ts';
import type { Controller, Reconcile } from '../../api/controller.ts';
import type { ClusterRole, PolicyRule } from '../../api/generated/types.ts';

const CLUSTER_ROLES = 'clusterroles.rbac.authorization.k8s.io';

function gatheredRules(aggregate: ClusterRole, roles: readonly ClusterRole[]): PolicyRule[] {
  const rules = (aggregate.aggregationRule?.clusterRoleSelectors ?? [])
    .flatMap((selector) =>
      roles.filter((role) => role !== aggregate && matchesSelector(selector, role.metadata.labels)),
    )
    .flatMap((role) => role.rules ?? []);
  return uniqWith(rules, deepEqual);
}

export const roleAggregation: Controller = {
  name: 'clusterrole-aggregation-controller',
  runsIn: 'kube-controller-manager',
  start({ client, view, watch, enqueue }): Reconcile {
    watch(CLUSTER_ROLES, ({ type, object, previous }) => {
      // The built-in roles arrive already aggregated.
      if (type === 'added' && object.metadata.labels?.['kubernetes.io/bootstrapping']) return;
      if (object.aggregationRule || object.metadata.labels || previous?.metadata.labels) enqueue('all');
    });
    return () => {
      const roles = view.list(CLUSTER_ROLES);
      for (const aggregate of roles.filter(({ aggregationRule }) => aggregationRule)) {
        const rules = gatheredRules(aggregate, roles);
        if (deepEqual(rules, aggregate.rules ?? [])) continue;
        client.modify(CLUSTER_ROLES, aggregate, (copy) => {
          copy.rules = rules.length > 0 ? rules : undefined;
        });
      }
    };
  },
};
