import { X509Certificate } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { issueCertificate, newSerial, parseCertificate, parseCertificates } from '../../src/base/pki/certificate.ts';
import { generateKey, isSameKey, parsePrivateKey, privateKeyPem } from '../../src/base/pki/keys.ts';
import { nameOf } from '../../src/base/pki/name.ts';
import { pemBlocks, toPem } from '../../src/base/pki/pem.ts';
import { createRequest, parseRequest } from '../../src/base/pki/request.ts';
import { certificateProblem, keyPairProblem } from '../../src/base/pki/verify.ts';
import { Random } from '../../src/base/random.ts';

const random = new Random(1);
const now = Date.parse('2026-03-02T09:00:00Z');
const template = (name: string) => ({
  subject: nameOf(name),
  key: generateKey(random),
  serial: newSerial(random),
  notBefore: now,
  notAfter: Date.parse('2056-01-01T00:00:00Z'),
});
const authority = { ...template('kubernetes'), isCa: true };
const authorities = parseCertificates(issueCertificate(authority, authority));
const server = { ...template('api'), usages: ['server auth'], dnsNames: ['kubernetes'], addresses: ['10.96.0.1'] };
const serverPem = issueCertificate(server, authority);

test('a real X.509 reader understands an issued certificate', () => {
  const real = new X509Certificate(serverPem);
  expect([real.subject, real.issuer, real.subjectAltName, real.validTo]).toEqual([
    'CN=api',
    'CN=kubernetes',
    'DNS:kubernetes, IP Address:10.96.0.1',
    'Jan  1 00:00:00 2056 GMT',
  ]);
});

test.each([
  [{ host: '10.96.0.1', usage: 'server auth' }, undefined],
  [{ host: 'other' }, 'x509: certificate is valid for kubernetes, not other'],
  [{ usage: 'client auth' }, 'x509: certificate specifies an incompatible key usage'],
  [{ authorities: [] }, 'x509: certificate signed by unknown authority'],
  [{ now: now - 1000 }, expect.stringContaining('is before 2026-03-02T09:00:00Z')],
])('verifying with %o', (options, problem) => {
  expect(certificateProblem(parseCertificate(serverPem), { authorities, now, ...options })).toEqual(problem);
});

test('a certificate goes only with its own key, in either form', () => {
  expect(isSameKey(parsePrivateKey(privateKeyPem(server.key, 'pkcs8')), server.key)).toBe(true);
  expect(keyPairProblem(serverPem, privateKeyPem(server.key))).toBeUndefined();
  expect(keyPairProblem(serverPem, privateKeyPem(authority.key))).toBe('tls: private key does not match public key');
});

test('a request keeps its subject and names', () => {
  const wanted = { subject: nameOf('zoë', ['qa', 'ops']), key: server.key, dnsNames: ['a.example'] };
  expect(parseRequest(createRequest(wanted))).toMatchObject(wanted);
});

test('a certificate with any byte changed is unreadable or untrusted', () => {
  const [{ der }] = pemBlocks(serverPem);
  const bodyLength = parseCertificate(serverPem).body.whole.length;
  const damage = fc.property(fc.nat(bodyLength - 1), fc.integer({ min: 1, max: 255 }), (offset, flipped) => {
    const damaged = Buffer.from(der);
    damaged[4 + offset] ^= flipped;
    const certificate = parseCertificate(toPem('CERTIFICATE', damaged));
    return !certificate || certificateProblem(certificate, { authorities, now }) !== undefined;
  });
  fc.assert(damage, { seed: 1, numRuns: 300 });
});
