import { type Certificate, parseCertificates } from '../../base/pki/certificate.ts';
import { isSignedWith } from '../../base/pki/signed.ts';
import type { OpensslCommand } from './command.ts';
import { loadCertificate, readText } from './files.ts';
import { nameText } from './text.ts';

function problemOf(
  certificate: Certificate,
  authorities: readonly Certificate[],
  now: number,
): [number, string] | undefined {
  if (!authorities.some(({ key }) => isSignedWith(certificate, key))) {
    const isSelfSigned = isSignedWith(certificate, certificate.key);
    return isSelfSigned ? [18, 'self-signed certificate'] : [20, 'unable to get local issuer certificate'];
  }
  if (now < certificate.notBefore) return [9, 'certificate is not yet valid'];
  return now > certificate.notAfter ? [10, 'certificate has expired'] : undefined;
}

export const verify: OpensslCommand = {
  name: 'verify',
  summary: 'Check that an authority signed a certificate, and that it is in date',
  example: 'openssl verify -CAfile /etc/kubernetes/pki/ca.crt dev.crt',
  valued: ['CAfile'],
  takesOperands: true,
  async run({ invocation, words }): Promise<number> {
    const authorities = words.has('CAfile') ? parseCertificates(await readText(invocation, words.value('CAfile'))) : [];
    let status = 0;
    for (const path of words.operands.length > 0 ? words.operands : [undefined]) {
      const certificate = await loadCertificate(invocation, path);
      const [code, problem] = problemOf(certificate, authorities, invocation.now()) ?? [];
      const name = path ?? 'stdin';
      if (problem) {
        invocation.err(
          `${nameText(certificate.subject)}\nerror ${code} at 0 depth lookup: ${problem}\nerror ${name}: verification failed\n`,
        );
        status = 2;
      } else {
        invocation.out(`${name}: OK\n`);
      }
    }
    return status;
  },
};
