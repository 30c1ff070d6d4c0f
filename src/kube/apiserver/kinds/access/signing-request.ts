import { dnsLabelProblems } from '../../../../base/names.ts';
import { pemBlocks } from '../../../../base/pki/pem.ts';
import { REQUEST_LABEL } from '../../../../base/pki/request.ts';
import { requestOf, requestTextOf } from '../../../api/access/signing-requests.ts';
import type { CertificateSigningRequest, CertificateSigningRequestCondition } from '../../../api/generated/types.ts';
import { conditionOf, type KubeObject } from '../../../api/objects.ts';
import type { Call, Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';

const SHORTEST_SECONDS = 600;
const VERDICTS = ['Approved', 'Denied'];

const USAGES = [
  'any',
  'cert sign',
  'client auth',
  'code signing',
  'content commitment',
  'crl sign',
  'data encipherment',
  'decipher only',
  'digital signature',
  'email protection',
  'encipher only',
  'ipsec end system',
  'ipsec tunnel',
  'ipsec user',
  'key agreement',
  'key encipherment',
  'microsoft sgc',
  'netscape sgc',
  'ocsp signing',
  's/mime',
  'server auth',
  'signing',
  'timestamping',
];

function validateRequest(object: CertificateSigningRequest, at: FieldPath): void {
  const request = object.spec.request || null;
  if (pemBlocks(requestTextOf(object))[0]?.label !== REQUEST_LABEL)
    at.invalid(request, `PEM block type must be ${REQUEST_LABEL}`);
  else if (!requestOf(object)) at.invalid(request, 'asn1: syntax error: data truncated');
}

function validateSigner(signer: string, at: FieldPath): void {
  const [domain = '', path, ...more] = signer.split('/');
  if (!signer) at.required();
  else if (signer === 'kubernetes.io/legacy-unknown')
    at.invalid(signer, 'the legacy signerName is not allowed via this API version');
  else if (path === undefined || more.length > 0) {
    at.invalid(signer, "must be a fully qualified domain and path of the form 'example.com/signer-name'");
  } else {
    for (const label of domain.split('.')) {
      for (const problem of dnsLabelProblems(label)) at.invalid(domain, `validating label "${label}": ${problem}`);
    }
    if (!domain.includes('.')) at.invalid(domain, 'should be a domain with at least two segments separated by dots');
  }
}

function stampedConditions(body: KubeObject, { clock }: Call): CertificateSigningRequestCondition[] {
  const { conditions = [] } = (body as CertificateSigningRequest).status;
  return conditions.map((condition) => ({
    lastUpdateTime: clock.timestamp(),
    lastTransitionTime: clock.timestamp(),
    ...condition,
  }));
}

function validateVerdict({ status }: CertificateSigningRequest, old: CertificateSigningRequest, at: FieldPath): void {
  const place = at.child('status.conditions');
  for (const type of [...VERDICTS, 'Failed']) {
    if (conditionOf(old.status, type) && !conditionOf(status, type))
      place.forbidden(`updates may not remove a condition of type "${type}"`);
  }
  if (VERDICTS.every((type) => conditionOf(status, type)))
    place.invalid('Denied', 'Approved and Denied conditions are mutually exclusive');
}

export const signingRequest: Kind<CertificateSigningRequest> = {
  resource: 'certificatesigningrequests.certificates.k8s.io',
  nameRule: pathSegmentProblems,
  fields: { 'spec.signerName': ({ spec }) => spec.signerName },
  prepare(object, old, { user }): void {
    const { uid: _uid, extra: _extra, ...asked } = object.spec;
    const requester = {
      username: user.name,
      groups: [...user.groups],
      ...(user.uid && { uid: user.uid }),
      ...(user.extra && { extra: user.extra }),
    };
    // A change to the spec is dropped without a word.
    object.spec = old?.spec ?? { ...asked, ...requester };
  },
  validate(object, at): void {
    const { usages, signerName, expirationSeconds = SHORTEST_SECONDS } = object.spec;
    validateRequest(object, at.child('spec.request'));
    if (!usages?.length) at.child('spec.usages').required();
    const seen = new Set<string>();
    at.child('spec.usages').each(usages, (usage, place) => {
      place.oneOf(usage, USAGES);
      place.unique(usage, seen);
    });
    validateSigner(signerName, at.child('spec.signerName'));
    if (expirationSeconds < SHORTEST_SECONDS) {
      at.child('spec.expirationSeconds').invalid(
        expirationSeconds,
        'may not specify a duration less than 600 seconds (10 minutes)',
      );
    }
  },
  subresources: {
    approval: {
      write: (body, old, call) => ({ ...old, status: { ...old.status, conditions: stampedConditions(body, call) } }),
      validate: validateVerdict,
    },
    status: {
      write(body, old, call): CertificateSigningRequest {
        // Only the approval subresource gives a verdict.
        const conditions = [
          ...(old.status.conditions ?? []).filter(({ type }) => VERDICTS.includes(type)),
          ...stampedConditions(body, call).filter(({ type }) => !VERDICTS.includes(type)),
        ];
        const { certificate } = (body as CertificateSigningRequest).status;
        return {
          ...old,
          status: { ...(certificate && { certificate }), ...(conditions.length > 0 && { conditions }) },
        };
      },
      validate: validateVerdict,
    },
  },
};
