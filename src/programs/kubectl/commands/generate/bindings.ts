import { RBAC_GROUP } from '../../../../kube/api/access/rules.ts';
import { flag } from '../../../command-line/flags.ts';
import type { ClusterAccess } from '../../cluster-access.ts';
import { objectNames } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { defineGenerator } from './generator.ts';
import { SUBJECT_FLAGS, subjectsOf } from './values.ts';

const SUBJECT_USAGE = '[--user=NAME] [--group=NAME] [--serviceaccount=NAMESPACE:NAME]';

function completeFlag(access: ClusterAccess, _call: unknown, key: string): string[] | undefined {
  if (key === 'role' || key === 'clusterrole') return objectNames(access, key);
  if (key !== 'serviceaccount') return undefined;
  return access.client.list('serviceaccounts').map(({ metadata }) => `${metadata.namespace}:${metadata.name}`);
}

export const roleBinding = defineGenerator({
  name: 'rolebinding',
  summary: 'Grant a Role or a ClusterRole in one namespace',
  usage: `NAME (--role=NAME | --clusterrole=NAME) ${SUBJECT_USAGE}`,
  examples: [
    [
      'Grant a Role to a service account',
      'kubectl create rolebinding reader --role=reader --serviceaccount=shop:robot -n shop',
    ],
    ['Let a group edit one namespace', 'kubectl create rolebinding devs --clusterrole=edit --group=devs -n shop'],
  ],
  flags: {
    ...SUBJECT_FLAGS,
    role: flag.string('The Role to grant.'),
    clusterrole: flag.string('The ClusterRole to grant.'),
  },
  completeFlag,
  resource: 'rolebindings.rbac.authorization.k8s.io',
  failure: 'failed to create rolebinding: ',
  build({ flags }) {
    const { role, clusterrole } = flags;
    if (Boolean(role) === Boolean(clusterrole))
      throw new KubectlError('exactly one of clusterrole or role must be specified');
    const roleRef = { apiGroup: RBAC_GROUP, kind: role ? 'Role' : 'ClusterRole', name: role || clusterrole };
    return { roleRef, subjects: subjectsOf(flags) };
  },
});

export const clusterRoleBinding = defineGenerator({
  name: 'clusterrolebinding',
  summary: 'Grant a ClusterRole in the whole cluster',
  usage: `NAME --clusterrole=NAME ${SUBJECT_USAGE}`,
  examples: [
    ['Let a user read every namespace', 'kubectl create clusterrolebinding auditor --clusterrole=view --user=auditor'],
  ],
  flags: { ...SUBJECT_FLAGS, clusterrole: flag.string('The ClusterRole to grant.', { required: true }) },
  completeFlag,
  resource: 'clusterrolebindings.rbac.authorization.k8s.io',
  failure: 'failed to create clusterrolebinding: ',
  build: ({ flags }) => ({
    roleRef: { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name: flags.clusterrole },
    subjects: subjectsOf(flags),
  }),
});
