import { DAY } from '../../base/clock.ts';
import {
  type Certificate,
  type Issuer,
  issueCertificate,
  newSerial,
  parseCertificate,
} from '../../base/pki/certificate.ts';
import { isSameKey } from '../../base/pki/keys.ts';
import type { RequestTemplate } from '../../base/pki/request.ts';
import { OpensslError, type Run, wholeNumber } from './command.ts';
import { loadCertificate, loadKey } from './files.ts';

const LAST_TIME = Date.UTC(9999, 11, 31);

/** The authority that `-CA` and `-CAkey` name, if they do. */
export async function namedAuthority({ invocation, words }: Run): Promise<Issuer | undefined> {
  const path = words.value('CA');
  if (path === undefined) return undefined;
  const authority = await loadCertificate(invocation, path, 'CA certificate');
  const key = await loadKey(invocation, words.value('CAkey') ?? path, 'CA private key');
  if (!isSameKey(authority.key, key)) throw new OpensslError('CA certificate and CA private key do not match');
  return authority;
}

function serialOf({ words, random }: Run): string {
  const given = words.value('set_serial');
  if (given === undefined) return newSerial(random, 20);
  const hex = wholeNumber(given).toString(16);
  return hex.length % 2 === 0 ? hex : `0${hex}`;
}

export function signFor(run: Run, wanted: RequestTemplate, issuer: Issuer): Certificate {
  const notBefore = run.invocation.now();
  const notAfter = Math.min(notBefore + wholeNumber(run.words.value('days') ?? '30') * DAY, LAST_TIME);
  const certificate = parseCertificate(
    issueCertificate({ ...wanted, serial: serialOf(run), notBefore, notAfter }, issuer),
  );
  if (!certificate) throw new Error('an issued certificate could not be read back');
  return certificate;
}
