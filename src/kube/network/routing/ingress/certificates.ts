import { YEAR } from '../../../../base/clock.ts';
import { issueCertificate, parseCertificate } from '../../../../base/pki/certificate.ts';
import { generateKey } from '../../../../base/pki/keys.ts';
import { commonNameOf, nameOf } from '../../../../base/pki/name.ts';
import { Random } from '../../../../base/random.ts';
import { keyOf } from '../../../api/objects.ts';
import type { ClusterView } from '../../../api/view.ts';
import type { ShownCertificate } from '../router.ts';
import { readTlsSecret } from '../tls-secret.ts';
import { hostPatternsFor, type Site } from './sites.ts';

/** What the controller makes up at its start, and shows where it has nothing better. */
export function fakeCertificate(startedAt: number): ShownCertificate {
  const template = {
    subject: nameOf('Kubernetes Ingress Controller Fake Certificate', ['Acme Co']),
    key: generateKey(new Random(0)),
    dnsNames: ['ingress.local'],
    notBefore: startedAt,
    notAfter: startedAt + YEAR,
    serial: '01',
  };
  return { pem: issueCertificate(template, template) };
}

function isFor(pem: string, host: string): boolean {
  const { dnsNames = [], subject = [] } = parseCertificate(pem) ?? {};
  const names = dnsNames.length > 0 ? dnsNames : [commonNameOf(subject)];
  return hostPatternsFor(host).some((pattern) => names.includes(pattern));
}

/** An entry of `spec.tls` that does not list the host still serves, where its certificate is for that host. */
export function siteCertificate(view: ClusterView, { host, ingresses }: Site): ShownCertificate | { problem: string } {
  const ingress = ingresses.find(({ spec }) => spec.tls);
  if (!host || !ingress) return { problem: 'no Ingress with a rule for this host has a tls section' };
  const entries = ingress.spec.tls?.filter(({ secretName }) => secretName) ?? [];
  const listed = entries.find(({ hosts }) => hosts?.includes(host));
  const candidates = (listed ? [listed] : entries).map(({ secretName = '' }) => {
    const secret = { namespace: ingress.metadata.namespace, name: secretName };
    const content = readTlsSecret(view, secret);
    if ('problem' in content) return content;
    if (isFor(content.pem, host)) return { ...content, secret };
    return { problem: `the certificate in Secret ${keyOf(secret)} is not for ${host}` };
  });
  return candidates.find((each) => 'pem' in each) ?? candidates[0] ?? { problem: 'the tls section names no Secret' };
}
