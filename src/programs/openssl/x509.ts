import { hash } from 'node:crypto';
import { SECOND } from '../../base/clock.ts';
import type { Certificate } from '../../base/pki/certificate.ts';
import { publicKeyPem } from '../../base/pki/keys.ts';
import { toPem } from '../../base/pki/pem.ts';
import type { RequestTemplate } from '../../base/pki/request.ts';
import { isSignedWith } from '../../base/pki/signed.ts';
import { joinLines, linesOf } from '../../shell/bytes.ts';
import { type OpensslCommand, OpensslError, type Run, wholeNumber } from './command.ts';
import { parseExtensions } from './extensions.ts';
import { loadCertificate, loadKey, loadRequest, readText, writeOut } from './files.ts';
import { namedAuthority, signFor } from './signing.ts';
import { certificateLines, colonHex, extensionSections, modulusLine, nameText, timeText } from './text.ts';

type Print = (certificate: Certificate, run: Run, value: string) => string[];

const startLine = ({ notBefore }: Certificate): string => `notBefore=${timeText(notBefore)}`;
const endLine = ({ notAfter }: Certificate): string => `notAfter=${timeText(notAfter)}`;

const fingerprint: Print = ({ der }, { words }) => {
  const algorithm = words.has('sha256') ? 'sha256' : 'SHA1';
  return [`${algorithm} Fingerprint=${colonHex(hash(algorithm, der, 'buffer')).toUpperCase()}`];
};

const someExtensions: Print = (certificate, { invocation }, names) => {
  const wanted = [...extensionSections(certificate)].filter(([name]) => names.split(',').includes(name));
  if (wanted.length === 0) invocation.err('No extensions in certificate\n');
  return wanted.flatMap(([, lines]) => lines);
};

const PRINTS = new Map<string, Print>([
  ['text', certificateLines],
  ['subject', ({ subject }) => [`subject=${nameText(subject)}`]],
  ['issuer', ({ issuer }) => [`issuer=${nameText(issuer)}`]],
  ['serial', ({ serial }) => [`serial=${serial.toUpperCase()}`]],
  ['dates', (certificate) => [startLine(certificate), endLine(certificate)]],
  ['startdate', (certificate) => [startLine(certificate)]],
  ['enddate', (certificate) => [endLine(certificate)]],
  ['modulus', ({ key }) => [modulusLine(key)]],
  ['pubkey', ({ key }) => linesOf(publicKeyPem(key))],
  ['fingerprint', fingerprint],
  ['ext', someExtensions],
]);

async function readRequest({ invocation, words }: Run): Promise<RequestTemplate> {
  const request = await loadRequest(invocation, words.value('in'));
  invocation.err(`Certificate request self-signature ok\nsubject=${nameText(request.subject)}\n`);
  return words.value('copy_extensions')?.startsWith('copy') ? request : { subject: request.subject, key: request.key };
}

/** Signs a request, or a certificate anew. */
async function sign(run: Run, wanted: RequestTemplate): Promise<Certificate> {
  const { invocation, words } = run;
  const { subject } = wanted;
  const ownKey = words.value('signkey') ?? words.value('key');
  const issuer = (await namedAuthority(run)) ?? (ownKey && { subject, key: await loadKey(invocation, ownKey) });
  if (!issuer) throw new OpensslError('We need a private key to sign with, use -key or -CAkey or -CA with private key');
  const added = words.has('extfile') && parseExtensions(linesOf(await readText(invocation, words.value('extfile'))));
  const certificate = signFor(run, { ...wanted, ...added }, issuer);
  if (words.has('CAcreateserial')) {
    const path = words.value('CAserial') ?? `${words.value('CA')?.replace(/\.[^./]*$/, '')}.srl`;
    writeOut(invocation, path, `${certificate.serial.toUpperCase()}\n`);
  }
  return certificate;
}

async function certificateFor(run: Run): Promise<Certificate> {
  const { invocation, words } = run;
  if (words.has('req')) return sign(run, await readRequest(run));
  const certificate = await loadCertificate(invocation, words.value('in'));
  if (words.has('CA') && !isSignedWith(certificate, certificate.key)) {
    throw new OpensslError('Error with certificate to be certified - should be self-signed');
  }
  return words.has('CA', 'signkey', 'key') ? sign(run, certificate) : certificate;
}

export const x509: OpensslCommand = {
  name: 'x509',
  summary: 'Read a certificate; with -req, sign a request',
  example: 'openssl x509 -in /etc/kubernetes/pki/apiserver.crt -noout -enddate',
  switches: [
    'req',
    'noout',
    'sha256',
    'sha1',
    'CAcreateserial',
    ...[...PRINTS.keys()].filter((name) => name !== 'ext'),
  ],
  valued: [
    'in',
    'out',
    'ext',
    'checkend',
    'CA',
    'CAkey',
    'CAserial',
    'signkey',
    'key',
    'days',
    'set_serial',
    'extfile',
    'copy_extensions',
  ],
  async run(run): Promise<number> {
    const { invocation, words } = run;
    const certificate = await certificateFor(run);
    const printed = joinLines(
      words.given.flatMap(([name, value]) => PRINTS.get(name)?.(certificate, run, value) ?? []),
    );
    const seconds = words.value('checkend');
    if (seconds === undefined) {
      writeOut(
        invocation,
        words.value('out'),
        words.has('noout') ? printed : printed + toPem('CERTIFICATE', certificate.der),
      );
      return 0;
    }
    const expires = certificate.notAfter < invocation.now() + wholeNumber(seconds) * SECOND;
    writeOut(invocation, words.value('out'), `${printed}Certificate will ${expires ? '' : 'not '}expire\n`);
    return expires ? 1 : 0;
  },
};
