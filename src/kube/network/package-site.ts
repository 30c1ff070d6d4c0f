// The one site on the Internet that the installation guide needs, and the authority that every system trusts for it.
import { Memo } from '../../base/memo.ts';
import { issueCertificate, newSerial } from '../../base/pki/certificate.ts';
import { generateKey } from '../../base/pki/keys.ts';
import { nameOf } from '../../base/pki/name.ts';
import { Random } from '../../base/random.ts';
import { KUBERNETES_PACKAGE_HOST, RELEASE_KEY } from '../../machine/packages/repositories.ts';
import type { Server } from './network.ts';

export const PACKAGE_SITE = { name: KUBERNETES_PACKAGE_HOST, address: '203.0.113.80' };

const KEY_PATH = /^\/core:\/stable:\/v1\.\d+\/deb\/+Release\.key$/;
const VALIDITY = { notBefore: 0, notAfter: Date.UTC(2999, 0) };

const certificates = new Memo<string>(1);

/** It signs itself, so it is also all that a system's store of authorities holds. */
export function publicCertificate(): string {
  const { name } = PACKAGE_SITE;
  return certificates.recall(name, () => {
    const random = new Random(name);
    const issuer = { subject: nameOf(name), key: generateKey(random) };
    return issueCertificate({ ...issuer, ...VALIDITY, serial: newSerial(random), dnsNames: [name] }, issuer);
  });
}

export const packageServer: Server = {
  program: 'httpd',
  port: 443,
  protocol: 'TCP',
  certificate: publicCertificate,
  respond: ({ path }) =>
    KEY_PATH.test(path)
      ? { status: 200, headers: { 'content-type': 'application/pgp-keys' }, body: RELEASE_KEY }
      : { status: 404, headers: { 'content-type': 'text/plain' }, body: 'Not Found\n' },
};
