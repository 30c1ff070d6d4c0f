import { hash } from 'node:crypto';
import { toBase64Lines } from '../../base/base64.ts';
import { LIMITS, LimitExceeded } from '../../base/limits.ts';
import { type OpensslCommand, wholeNumber } from './command.ts';
import { readBytes, writeOut } from './files.ts';

const DIGEST_NAMES = { md5: 'MD5', sha1: 'SHA1', sha256: 'SHA2-256', sha512: 'SHA2-512' } as const;
type Digest = keyof typeof DIGEST_NAMES;
const DIGESTS = Object.keys(DIGEST_NAMES) as Digest[];

const wrappedBase64 = (bytes: Buffer): string => toBase64Lines(bytes, 64);

function digestCommand(name: string, preset: Digest): OpensslCommand {
  return {
    name,
    summary: `Print a digest (${preset} by default)`,
    example: `openssl ${name} dev.crt`,
    switches: ['hex', ...DIGESTS],
    takesOperands: true,
    async run({ invocation, words }): Promise<number> {
      const digest = DIGESTS.find((candidate) => words.has(candidate)) ?? preset;
      for (const path of words.operands.length > 0 ? words.operands : [undefined]) {
        const hex = hash(digest, await readBytes(invocation, path));
        invocation.out(`${DIGEST_NAMES[digest]}(${path ?? 'stdin'})= ${hex}\n`);
      }
      return 0;
    },
  };
}

const base64: OpensslCommand = {
  name: 'base64',
  summary: 'Encode or decode base64',
  example: 'openssl base64 -A -in dev.csr',
  switches: ['A', 'd', 'e'],
  valued: ['in', 'out'],
  async run({ invocation, words }): Promise<number> {
    const bytes = Buffer.from(await readBytes(invocation, words.value('in')));
    const encoded = words.has('A') ? bytes.toString('base64') : wrappedBase64(bytes);
    writeOut(invocation, words.value('out'), words.has('d') ? Buffer.from(bytes.toString(), 'base64') : encoded);
    return 0;
  },
};

const rand: OpensslCommand = {
  name: 'rand',
  summary: 'Print random bytes',
  example: 'openssl rand -base64 32',
  switches: ['base64', 'hex'],
  valued: ['out'],
  takesOperands: true,
  run({ invocation, words, random }): number {
    const count = wholeNumber(words.operands[0] ?? '');
    if (count > LIMITS.fileBytes) throw new LimitExceeded(`${LIMITS.fileBytes} random bytes`);
    const hex = random.hex(count * 2);
    const bytes = Buffer.from(hex, 'hex');
    if (words.has('hex')) writeOut(invocation, words.value('out'), `${hex}\n`);
    else writeOut(invocation, words.value('out'), words.has('base64') ? wrappedBase64(bytes) : bytes);
    return 0;
  },
};

export const ENCODING_COMMANDS: readonly OpensslCommand[] = [
  digestCommand('dgst', 'sha256'),
  ...DIGESTS.map((digest) => digestCommand(digest, digest)),
  base64,
  rand,
];
