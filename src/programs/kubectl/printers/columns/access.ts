import { SECOND } from '../../../../base/clock.ts';
import { humanAge } from '../../../../base/duration.ts';
import type { CertificateSigningRequest, RoleBinding, ServiceAccount } from '../../../../kube/api/generated/types.ts';
import { conditionOf } from '../../../../kube/api/objects.ts';
import { AGE, type Column, type ColumnsFor, column, NAME, NONE, wide } from './column.ts';

export const serviceAccountColumns: ColumnsFor<ServiceAccount> = (release) =>
  release.has('accountTableWithoutSecrets')
    ? [NAME, AGE]
    : [NAME, column('SECRETS', ({ secrets }) => secrets?.length ?? 0), AGE];

function subjectsText({ subjects = [] }: RoleBinding, wanted: string): string {
  return subjects
    .filter(({ kind }) => kind === wanted)
    .map(({ kind, namespace = '', name }) => (kind === 'ServiceAccount' ? `${namespace}/${name}` : name))
    .join(', ');
}

export const bindingColumns: Column<RoleBinding>[] = [
  NAME,
  column('ROLE', ({ roleRef }) => `${roleRef.kind}/${roleRef.name}`),
  AGE,
  wide('USERS', (binding) => subjectsText(binding, 'User')),
  wide('GROUPS', (binding) => subjectsText(binding, 'Group')),
  wide('SERVICEACCOUNTS', (binding) => subjectsText(binding, 'ServiceAccount')),
];

export function signingStatusText({ status }: CertificateSigningRequest): string {
  const decision = ['Denied', 'Approved'].find((type) => conditionOf(status, type)) ?? 'Pending';
  return [decision, conditionOf(status, 'Failed')?.type, status.certificate && 'Issued'].filter(Boolean).join(',');
}

export const signingRequestColumns: Column<CertificateSigningRequest>[] = [
  NAME,
  AGE,
  column('SIGNERNAME', ({ spec }) => spec.signerName || NONE),
  column('REQUESTOR', ({ spec }) => spec.username),
  column('REQUESTEDDURATION', ({ spec }) =>
    spec.expirationSeconds ? humanAge(spec.expirationSeconds * SECOND) : NONE,
  ),
  column('CONDITION', signingStatusText),
];
