import { parseRequest, type SigningRequest } from '../../../base/pki/request.ts';
import type { CertificateSigningRequest } from '../generated/types.ts';

export const CLIENT_SIGNER = 'kubernetes.io/kube-apiserver-client';

export const requestTextOf = ({ spec }: CertificateSigningRequest): string =>
  Buffer.from(spec.request ?? '', 'base64').toString();

export const requestOf = (object: CertificateSigningRequest): SigningRequest | undefined =>
  parseRequest(requestTextOf(object));
