import { timestampOf } from '../clock.ts';
import { type Certificate, parseCertificate } from './certificate.ts';
import { KEY_USAGES } from './extensions.ts';
import { isSameKey, parsePrivateKey } from './keys.ts';
import { pemBlocks } from './pem.ts';
import { isSignedWith } from './signed.ts';

export interface Verification {
  authorities: readonly Certificate[];
  now: number;
  usage?: 'client auth' | 'server auth';
  /** The name or address that a client dialled. */
  host?: string;
}

function timeProblem({ notBefore, notAfter }: Certificate, now: number): string | undefined {
  const start = `x509: certificate has expired or is not yet valid: current time ${timestampOf(now)} is`;
  if (now < notBefore) return `${start} before ${timestampOf(notBefore)}`;
  return now > notAfter ? `${start} after ${timestampOf(notAfter)}` : undefined;
}

function hostProblem({ dnsNames = [], addresses = [] }: Certificate, host: string): string | undefined {
  const isAddress = /^[\d.]+$/.test(host);
  const names = isAddress ? addresses : dnsNames;
  if (names.includes(host) || names.includes(host.replace(/^[^.]+/, '*'))) return undefined;
  if (names.length > 0) return `x509: certificate is valid for ${names.join(', ')}, not ${host}`;
  if (isAddress) return `x509: cannot validate certificate for ${host} because it doesn't contain any IP SANs`;
  return `x509: certificate is not valid for any names, but wanted to match ${host}`;
}

function usageProblem({ usages = [] }: Certificate, usage: string): string | undefined {
  const purposes = usages.filter((named) => !KEY_USAGES.includes(named));
  const isAllowed = purposes.length === 0 || purposes.includes(usage);
  return isAllowed ? undefined : 'x509: certificate specifies an incompatible key usage';
}

/** Why a Go program would refuse a certificate, in its words; undefined where it would accept it. */
export function certificateProblem(
  certificate: Certificate,
  { authorities, now, usage, host }: Verification,
): string | undefined {
  const problem = timeProblem(certificate, now) ?? (host ? hostProblem(certificate, host) : undefined);
  if (problem) return problem;
  const authority = authorities.find(({ key }) => isSignedWith(certificate, key));
  if (!authority) return 'x509: certificate signed by unknown authority';
  return timeProblem(authority, now) ?? (usage && usageProblem(certificate, usage));
}

/** Why Go would not load a certificate with a key, in its words; undefined for a sound pair. */
export function keyPairProblem(certificatePem: string, keyPem: string): string | undefined {
  const certificate = parseCertificate(certificatePem);
  const key = parsePrivateKey(keyPem);
  if (certificate && key)
    return isSameKey(certificate.key, key) ? undefined : 'tls: private key does not match public key';
  const certificateLabels = pemBlocks(certificatePem).map(({ label }) => label);
  const keyLabels = pemBlocks(keyPem).map(({ label }) => label);
  const skipped = (labels: string[]): string =>
    `after skipping PEM blocks of the following types: [${labels.join(' ')}]`;
  if (certificateLabels.length === 0) return 'tls: failed to find any PEM data in certificate input';
  if (!certificateLabels.includes('CERTIFICATE')) {
    return certificateLabels.length === 1 && certificateLabels[0]?.endsWith('PRIVATE KEY')
      ? 'tls: failed to find certificate PEM data in certificate input, but did find a private key; PEM inputs may have been switched'
      : `tls: failed to find "CERTIFICATE" PEM block in certificate input ${skipped(certificateLabels)}`;
  }
  if (keyLabels.length === 0) return 'tls: failed to find any PEM data in key input';
  if (!keyLabels.some((label) => label.endsWith('PRIVATE KEY'))) {
    return keyLabels.join() === 'CERTIFICATE'
      ? 'tls: found a certificate rather than a key in the PEM for the private key'
      : `tls: failed to find PEM block with type ending in "PRIVATE KEY" in key input ${skipped(keyLabels)}`;
  }
  return certificate ? 'tls: failed to parse private key' : 'x509: malformed certificate';
}
