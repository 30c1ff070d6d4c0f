// Resources that are younger than the generated files. They have no schema here, and are stored as they come.
import type { Difference, Release } from '../../releases/index.ts';
import type { ResourceType } from './resource-types.ts';

const VERBS = ['create', 'delete', 'deletecollection', 'get', 'list', 'patch', 'update', 'watch'];
const POLICY = { categories: ['api-extensions'] };
const WITH_STATUS = { subresources: ['status'] };

function typeOf(kind: string, key: string, more?: Partial<ResourceType>): ResourceType {
  const [plural = '', group = ''] = key.split(/\.(.*)/);
  const names = { key, group, version: 'v1', kind, plural, singular: kind.toLowerCase(), shortNames: [] };
  return { ...names, preferred: true, namespaced: false, verbs: VERBS, categories: [], subresources: [], ...more };
}

export const LATER_TYPES: readonly [Difference, ResourceType][] = [
  [
    'mutatingAdmissionPolicies',
    typeOf('MutatingAdmissionPolicy', 'mutatingadmissionpolicies.admissionregistration.k8s.io', POLICY),
  ],
  [
    'mutatingAdmissionPolicies',
    typeOf('MutatingAdmissionPolicyBinding', 'mutatingadmissionpolicybindings.admissionregistration.k8s.io', POLICY),
  ],
  ['clusterTrustBundles', typeOf('ClusterTrustBundle', 'clustertrustbundles.certificates.k8s.io')],
  [
    'podCertificateRequests',
    typeOf('PodCertificateRequest', 'podcertificaterequests.certificates.k8s.io', { ...WITH_STATUS, namespaced: true }),
  ],
  [
    'storageVersionMigrations',
    typeOf('StorageVersionMigration', 'storageversionmigrations.storagemigration.k8s.io', WITH_STATUS),
  ],
];

export function laterTypesIn(release: Release): ResourceType[] {
  return LATER_TYPES.filter(([difference]) => release.has(difference)).map(([, type]) => type);
}
