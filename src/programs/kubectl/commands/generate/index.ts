import type { KubectlCommand } from '../../session.ts';
import { clusterRoleBinding, roleBinding } from './bindings.ts';
import { disruptionBudget, namespace, priorityClass, quota, serviceAccount } from './cluster.ts';
import { configMap } from './config-map.ts';
import { ingress } from './ingress.ts';
import { clusterRole, role } from './roles.ts';
import { secret } from './secret.ts';
import { service } from './service.ts';
import { token } from './token.ts';
import { cronJob, deployment, job } from './workloads.ts';

/** The subcommands of `kubectl create`. */
export const GENERATORS: readonly KubectlCommand[] = [
  clusterRole,
  clusterRoleBinding,
  configMap,
  cronJob,
  deployment,
  ingress,
  job,
  namespace,
  disruptionBudget,
  priorityClass,
  quota,
  role,
  roleBinding,
  secret,
  service,
  serviceAccount,
  token,
];
