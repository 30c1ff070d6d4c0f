import { type Certificate, parseCertificate } from '../../base/pki/certificate.ts';
import { type Key, parsePrivateKey, parsePublicKey, privateKeyPem } from '../../base/pki/keys.ts';
import { parseRequest, type SigningRequest } from '../../base/pki/request.ts';
import { toText } from '../../shell/bytes.ts';
import { reasonOf } from '../../shell/file-errors.ts';
import { FileError } from '../../shell/files.ts';
import type { Invocation } from '../../shell/program.ts';
import { OpensslError } from './command.ts';

function framingErrors<T>(action: () => T, frame: (reason: string) => string): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof FileError ? new OpensslError(frame(reasonOf(error))) : error;
  }
}

const isStream = (path: string | undefined): path is undefined | '-' => path === undefined || path === '-';

/** Without a path, it reads stdin. */
export async function readBytes({ files, stdin }: Invocation, path: string | undefined): Promise<Uint8Array> {
  if (isStream(path) || path === '/dev/stdin') return stdin.readBytes();
  return framingErrors(
    () => files.readBytes(path),
    (reason) => `Can't open "${path}" for reading, ${reason}`,
  );
}

export async function readText(invocation: Invocation, path: string | undefined): Promise<string> {
  return toText(await readBytes(invocation, path));
}

async function load<T>(
  invocation: Invocation,
  path: string | undefined,
  what: string,
  parse: (pem: string) => T | undefined,
): Promise<T> {
  const ending = what.endsWith('certificate') ? `\nUnable to load ${what}` : '';
  const text = await readText(invocation, path).catch((error: unknown) => {
    if (!(error instanceof OpensslError)) throw error;
    throw new OpensslError(`Could not open file or uri for loading ${what} from ${path}\n${error.message}${ending}`);
  });
  const parsed = parse(text);
  if (!parsed) throw new OpensslError(`Could not read ${what} from ${path ?? '<stdin>'}${ending}`);
  return parsed;
}

export function loadKey(invocation: Invocation, path: string | undefined, what = 'private key'): Promise<Key> {
  return load(invocation, path, what, parsePrivateKey);
}

export function loadPublicKey(invocation: Invocation, path: string | undefined): Promise<Key> {
  return load(invocation, path, 'public key', parsePublicKey);
}

export function loadCertificate(
  invocation: Invocation,
  path: string | undefined,
  what = 'certificate',
): Promise<Certificate> {
  return load(invocation, path, what, parseCertificate);
}

export async function loadRequest(invocation: Invocation, path: string | undefined): Promise<SigningRequest> {
  const request = parseRequest(await readText(invocation, path));
  if (!request) throw new OpensslError('Unable to load X509 request');
  return request;
}

/** Without a path, it writes to stdout. */
export function writeOut(
  invocation: Invocation,
  path: string | undefined,
  content: string | Uint8Array,
  mode?: number,
): void {
  if (isStream(path) || path === '/dev/stdout') {
    invocation.out(content);
    return;
  }
  framingErrors(
    () => invocation.files.write(path, content, { mode }),
    (reason) => `${invocation.args[0]}: Can't open "${path}" for writing, ${reason}`,
  );
}

export function writeKey(invocation: Invocation, path: string | undefined, key: Key, isTraditional = false): void {
  writeOut(invocation, path, privateKeyPem(key, isTraditional ? 'pkcs1' : 'pkcs8'), 0o600);
}
