import { NotSimulated } from '../../base/not-simulated.ts';
import { generateKey, type Key, privateKeyPem, publicKeyPem } from '../../base/pki/keys.ts';
import type { Random } from '../../base/random.ts';
import { type OpensslCommand, OpensslError, wholeNumber } from './command.ts';
import { loadKey, loadPublicKey, writeKey, writeOut } from './files.ts';
import { modulusLine } from './text.ts';

const FEWEST_BITS = 512;
const MOST_BITS = 16_384;

export function newKey(random: Random, algorithm: string, bitsText = '2048'): Key {
  if (algorithm.toLowerCase() !== 'rsa') throw new NotSimulated(`keys of type ${algorithm}`, 'use an RSA key');
  const bits = wholeNumber(bitsText);
  if (bits < FEWEST_BITS || bits > MOST_BITS) throw new OpensslError('Error setting RSA length');
  return generateKey(random, bits);
}

export const genrsa: OpensslCommand = {
  name: 'genrsa',
  summary: 'Make an RSA private key',
  example: 'openssl genrsa -out dev.key 2048',
  switches: ['traditional'],
  valued: ['out'],
  takesOperands: true,
  run({ invocation, words, random }): number {
    if (words.operands.length > 1) throw new OpensslError('Extra arguments given.\ngenrsa: Use -help for summary.');
    writeKey(invocation, words.value('out'), newKey(random, 'rsa', words.operands[0]), words.has('traditional'));
    return 0;
  },
};

export const genpkey: OpensslCommand = {
  name: 'genpkey',
  summary: 'Make a private key',
  example: 'openssl genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:2048 -out dev.key',
  switches: ['quiet'],
  valued: ['out', 'algorithm', 'pkeyopt'],
  run({ invocation, words, random }): number {
    const algorithm = words.value('algorithm');
    if (!algorithm) throw new OpensslError('genpkey: Use -help for summary.');
    const bits = words.value('pkeyopt')?.replace('rsa_keygen_bits:', '');
    writeKey(invocation, words.value('out'), newKey(random, algorithm, bits));
    return 0;
  },
};

export const rsa: OpensslCommand = {
  name: 'rsa',
  summary: 'Check a private key, or print its public half',
  example: 'openssl rsa -in dev.key -noout -modulus',
  switches: ['check', 'modulus', 'noout', 'pubin', 'pubout', 'traditional'],
  valued: ['in', 'out', 'outform'],
  async run({ invocation, words }): Promise<number> {
    const isPublic = words.has('pubin') || words.has('pubout');
    const form = words.value('outform')?.toUpperCase() ?? 'PEM';
    if (form !== 'PEM' && !(form === 'DER' && isPublic)) {
      throw new NotSimulated(`writing this key as ${form}`, 'use PEM, or DER for a public key');
    }
    const key = await (words.has('pubin') ? loadPublicKey : loadKey)(invocation, words.value('in'));
    const parts: Buffer[] = [];
    if (words.has('modulus')) parts.push(Buffer.from(`${modulusLine(key)}\n`));
    if (words.has('check')) parts.push(Buffer.from('RSA key ok\n'));
    if (!words.has('noout')) {
      invocation.err('writing RSA key\n');
      const pem = isPublic ? publicKeyPem(key) : privateKeyPem(key, words.has('traditional') ? 'pkcs1' : 'pkcs8');
      parts.push(form === 'DER' ? key.info : Buffer.from(pem));
    }
    writeOut(invocation, words.value('out'), Buffer.concat(parts), isPublic ? undefined : 0o600);
    return 0;
  },
};
