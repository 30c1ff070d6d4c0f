import { parseCertificates } from '../../base/pki/certificate.ts';
import { certificateProblem } from '../../base/pki/verify.ts';
import type { Credentials } from '../api/request.ts';

export interface Endpoint {
  scheme: string;
  isTls: boolean;
  host: string;
  port: number;
}

/** An address without a scheme is taken to use TLS. */
export function parseEndpoint(url: string): Endpoint {
  const [, scheme = 'https', host = '', port] = /^(?:(\w+):\/\/)?([^:/]*)(?::([^/]*))?/.exec(url) ?? [];
  const isTls = scheme !== 'http';
  return { scheme, isTls, host, port: Number(port ?? (isTls ? 443 : 80)) };
}

export function trustProblem(
  pem: string,
  authorityPem: string | undefined,
  now: number,
  host?: string,
): string | undefined {
  const [certificate] = parseCertificates(pem);
  const authorities = parseCertificates(authorityPem ?? '');
  const usage = host === undefined ? 'client auth' : 'server auth';
  return certificate
    ? certificateProblem(certificate, { authorities, now, usage, host })
    : 'x509: malformed certificate';
}

/** Why a client would refuse a server's certificate. */
export function serverProblem(pem: string, credentials: Credentials, now: number, host: string): string | undefined {
  const problem = credentials.insecure ? undefined : trustProblem(pem, credentials.certificateAuthority, now, host);
  return problem && `tls: failed to verify certificate: ${problem}`;
}
