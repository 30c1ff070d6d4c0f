import { commonNameOf } from '../../base/pki/name.ts';
import { decideAccess } from '../api/access/decision.ts';
import { requestOf, SIGNING_REQUESTS } from '../api/access/signing-requests.ts';
import type { Controller, Reconcile } from '../api/controller.ts';
import { KUBELET_CLIENT_SIGNER } from '../kubelet/service/tls-bootstrap.ts';

/** Approves a kubelet's request for a client certificate, where RBAC lets the one who asks have it. */
export const nodeApprover: Controller = {
  name: 'certificate-approving-controller',
  runsIn: 'kube-controller-manager',
  start({ client, view, watch, enqueue }): Reconcile {
    watch(SIGNING_REQUESTS, ({ object }) => enqueue(object.metadata.name));
    return (name) => {
      const object = view.get(SIGNING_REQUESTS, { name });
      if (object?.spec.signerName !== KUBELET_CLIENT_SIGNER || object.status?.conditions?.length) return;
      const user = { name: object.spec.username ?? '', groups: object.spec.groups ?? [] };
      const isRenewal = commonNameOf(requestOf(object)?.subject ?? []) === user.name;
      const action = {
        verb: 'create',
        group: 'certificates.k8s.io',
        resource: 'certificatesigningrequests',
        subresource: isRenewal ? 'selfnodeclient' : 'nodeclient',
      };
      if (!decideAccess(view, user, action).allowed) return;
      const message = 'Auto approving kubelet client certificate after SubjectAccessReview.';
      const status = { conditions: [{ type: 'Approved', status: 'True', reason: 'AutoApproved', message }] };
      client.modify(SIGNING_REQUESTS, object, (copy) => Object.assign(copy, { status }), 'approval');
    };
  },
};
