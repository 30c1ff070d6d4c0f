import { NotSimulated } from '../../base/not-simulated.ts';
import { type Key, publicKeyPem } from '../../base/pki/keys.ts';
import { toPem } from '../../base/pki/pem.ts';
import {
  createRequest,
  parseRequest,
  REQUEST_LABEL,
  type RequestTemplate,
  type SigningRequest,
} from '../../base/pki/request.ts';
import { joinLines } from '../../shell/bytes.ts';
import { type OpensslCommand, OpensslError, type Run } from './command.ts';
import { parseExtensions } from './extensions.ts';
import { loadKey, loadRequest, writeKey, writeOut } from './files.ts';
import { newKey } from './keys.ts';
import { namedAuthority, signFor } from './signing.ts';
import { askForSubject, parseSubject } from './subject.ts';
import { certificateLines, modulusLine, nameText, requestLines } from './text.ts';

async function keyFor({ invocation, words, random }: Run): Promise<Key> {
  if (words.has('key')) return loadKey(invocation, words.value('key'));
  if (!words.has('nodes', 'noenc')) throw new NotSimulated('keys with a pass phrase', 'add -nodes');
  const [algorithm = '', bits] = (words.value('newkey') ?? 'rsa').replace(/^(?=\d)/, 'rsa:').split(':');
  const key = newKey(random, algorithm, bits);
  invocation.err('-----\n');
  writeKey(invocation, words.value('keyout') ?? 'privkey.pem', key);
  return key;
}

async function newTemplate(run: Run, isRequest: boolean): Promise<RequestTemplate> {
  const { invocation, words } = run;
  const extensions = parseExtensions(words.values('addext'));
  const key = await keyFor(run);
  const given = words.value('subj');
  const subject = given === undefined ? await askForSubject(invocation, isRequest) : parseSubject(invocation, given);
  if (subject.length === 0)
    throw new OpensslError('Error: No objects specified in config file\nError making certificate request');
  return { subject, key, ...extensions };
}

async function requestFor(run: Run): Promise<SigningRequest> {
  const { invocation, words } = run;
  if (words.has('days')) invocation.err('Ignoring -days without -x509; not generating a certificate\n');
  if (!words.has('new', 'newkey')) return loadRequest(invocation, words.value('in'));
  const request = parseRequest(createRequest(await newTemplate(run, true)));
  if (!request) throw new Error('a new request could not be read back');
  return request;
}

async function make(run: Run): Promise<{ made: RequestTemplate; lines: string[]; pem: string }> {
  const { invocation, words } = run;
  if (!words.has('x509', 'CA')) {
    const request = await requestFor(run);
    return { made: request, lines: requestLines(request), pem: toPem(REQUEST_LABEL, request.der) };
  }
  const wanted = words.has('in') ? await loadRequest(invocation, words.value('in')) : await newTemplate(run, false);
  const certificate = signFor(run, { ...wanted, isCa: wanted.isCa ?? true }, (await namedAuthority(run)) ?? wanted);
  return { made: certificate, lines: certificateLines(certificate), pem: toPem('CERTIFICATE', certificate.der) };
}

export const req: OpensslCommand = {
  name: 'req',
  summary: 'Make or read a signing request; with -x509, make a self-signed certificate',
  example: 'openssl req -new -key dev.key -subj /CN=dev/O=qa -out dev.csr',
  switches: [
    'new',
    'x509',
    'nodes',
    'noenc',
    'noout',
    'text',
    'subject',
    'modulus',
    'pubkey',
    'verify',
    'sha256',
    'utf8',
  ],
  valued: ['in', 'out', 'key', 'newkey', 'keyout', 'subj', 'addext', 'days', 'set_serial', 'CA', 'CAkey'],
  async run(run): Promise<number> {
    const { invocation, words } = run;
    const { made, lines, pem } = await make(run);
    if (words.has('verify')) invocation.err('Certificate request self-signature verify OK\n');
    const parts = [
      words.has('pubkey') && publicKeyPem(made.key),
      words.has('text') && joinLines(lines),
      words.has('subject') && `subject=${nameText(made.subject)}\n`,
      words.has('modulus') && `${modulusLine(made.key)}\n`,
      !words.has('noout') && pem,
    ];
    writeOut(invocation, words.value('out'), parts.filter(Boolean).join(''));
    return 0;
  },
};
