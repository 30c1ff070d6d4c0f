import { toBase64 } from '../../../base/base64.ts';
import { MINUTE, SECOND, YEAR } from '../../../base/clock.ts';
import { type Certificate, issueCertificate, newSerial, parseCertificate } from '../../../base/pki/certificate.ts';
import { inGoOrder } from '../../../base/pki/name.ts';
import type { SigningRequest } from '../../../base/pki/request.ts';
import { requestOf, SIGNING_REQUESTS } from '../../api/access/signing-requests.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { CertificateSigningRequest } from '../../api/generated/types.ts';
import { conditionOf, hasCondition } from '../../api/objects.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { clusterCaOf } from './cluster-ca.ts';
import { SIGNER_RULES } from './signer-rules.ts';

/** Allows for clocks that are behind. */
const BACKDATE = 5 * MINUTE;

const awaitsSigning = ({ status }: CertificateSigningRequest): boolean =>
  hasCondition(status, 'Approved') && !conditionOf(status, 'Failed') && !status.certificate;

function issue(
  { spec }: CertificateSigningRequest,
  request: SigningRequest,
  authority: Certificate,
  { clock, random }: ControllerContext,
): string {
  const { subject, key, dnsNames, addresses } = request;
  const life = Math.min((spec.expirationSeconds ?? Number.POSITIVE_INFINITY) * SECOND, YEAR);
  const template = {
    subject: inGoOrder(subject),
    key,
    dnsNames,
    addresses,
    usages: spec.usages,
    isCa: false,
    serial: newSerial(random, 16),
    notBefore: clock.now() - BACKDATE,
    notAfter: Math.min(clock.now() + life, authority.notAfter),
  };
  return toBase64(issueCertificate(template, authority));
}

export const signer: Controller = {
  name: 'certificate-signing-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view } = context;
    return reconcileEach(context, SIGNING_REQUESTS, (object) => {
      if (!awaitsSigning(object)) return;
      const rule = SIGNER_RULES.get(object.spec.signerName);
      const request = requestOf(object);
      const authority = parseCertificate(clusterCaOf(view));
      if (!rule || !request || !authority) return;
      const message = rule(request, object.spec.usages ?? []);
      client.modifyStatus(SIGNING_REQUESTS, object, ({ status }) => {
        if (message)
          status.conditions?.push({ type: 'Failed', status: 'True', reason: 'SignerValidationFailure', message });
        else status.certificate = issue(object, request, authority, context);
      });
    });
  },
};
