import { fromBase64 } from '../../../base/base64.ts';
import { parseRequest, type SigningRequest } from '../../../base/pki/request.ts';
import type { CertificateSigningRequest } from '../generated/types.ts';

export const SIGNING_REQUESTS = 'certificatesigningrequests.certificates.k8s.io';
export const CLIENT_SIGNER = 'kubernetes.io/kube-apiserver-client';

export const requestTextOf = ({ spec }: CertificateSigningRequest): string => fromBase64(spec.request);

export const requestOf = (object: CertificateSigningRequest): SigningRequest | undefined =>
  parseRequest(requestTextOf(object));
