import { valuesOf } from '../../../../base/pki/name.ts';
import { CLIENT_SIGNER, requestOf } from '../../../api/access/signing-requests.ts';
import { MASTERS_GROUP } from '../../../api/access/users.ts';
import type { CertificateSigningRequest } from '../../../api/generated/types.ts';
import { authorize } from '../../auth/authorize.ts';
import { type AdmissionPlugin, Denial } from '../../call.ts';

export const subjectRestriction: AdmissionPlugin<CertificateSigningRequest> = {
  resources: ['certificatesigningrequests.certificates.k8s.io'],
  operations: ['create'],
  validate({ object }): void {
    const groups = valuesOf(requestOf(object)?.subject ?? [], 'O');
    if (object.spec.signerName === CLIENT_SIGNER && groups.includes(MASTERS_GROUP)) {
      throw new Denial(`use of ${CLIENT_SIGNER} signer with ${MASTERS_GROUP} group is not allowed`);
    }
  },
};

export const approvalRights: AdmissionPlugin<CertificateSigningRequest> = {
  resources: ['certificatesigningrequests.certificates.k8s.io/approval'],
  operations: ['update'],
  validate({ object: { spec }, call }): void {
    const mayApprove = (name: string): boolean =>
      authorize(call, call.user, { verb: 'approve', group: 'certificates.k8s.io', resource: 'signers', name }).allowed;
    if (mayApprove(spec.signerName) || mayApprove(spec.signerName.replace(/\/.*/, '/*'))) return;
    throw new Denial(`user not permitted to approve requests with signerName "${spec.signerName}"`);
  },
};
