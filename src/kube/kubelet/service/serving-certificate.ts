import { HOUR, YEAR } from '../../../base/clock.ts';
import { issueCertificate, newSerial } from '../../../base/pki/certificate.ts';
import { generateKey, type Key, privateKeyPem } from '../../../base/pki/keys.ts';
import { nameOf } from '../../../base/pki/name.ts';
import type { Random } from '../../../base/random.ts';
import type { Machine } from '../../../machine/machine.ts';

const PATH = '/var/lib/kubelet/pki/kubelet';

/** A kubelet that finds no certificate for its own port signs one itself, with an authority that it throws away. */
export function ensureServingCertificate({ files, hostname }: Machine, random: Random, now: number): void {
  if (files.stat(`${PATH}.crt`)) return;
  const drawn = (purpose: string): Random => random.fork(`${hostname}/${now}/${purpose}`);
  const key = (): Key => generateKey(drawn('key'));
  const stamp = Math.floor(now / 1000);
  const certificate = (): string =>
    issueCertificate(
      {
        subject: nameOf(`${hostname}@${stamp}`),
        key: key(),
        serial: newSerial(drawn('serial')),
        notBefore: now - HOUR,
        notAfter: now - HOUR + YEAR,
        usages: ['digital signature', 'key encipherment', 'server auth'],
        isCa: false,
        dnsNames: [hostname],
      },
      { subject: nameOf(`${hostname}-ca@${stamp}`), key: generateKey(drawn('authority')) },
    );
  files.writeLazily(`${PATH}.crt`, certificate);
  files.writeLazily(`${PATH}.key`, () => privateKeyPem(key()), { mode: 0o600 });
}
