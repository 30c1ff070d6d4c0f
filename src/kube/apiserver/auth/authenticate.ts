import { createHash } from 'node:crypto';
import { parseCertificate, parseCertificates } from '../../../base/pki/certificate.ts';
import { commonNameOf, valuesOf } from '../../../base/pki/name.ts';
import { certificateProblem } from '../../../base/pki/verify.ts';
import { ANONYMOUS, AUTHENTICATED_GROUP, serviceAccountOf, withImpliedGroups } from '../../api/access/users.ts';
import { ApiError } from '../../api/errors.ts';
import type { Credentials, UserInfo } from '../../api/request.ts';
import { type Authority, refuseUnauthorized } from './authorize.ts';
import { userOfToken } from './tokens.ts';

export interface Trust extends Authority {
  now: number;
  /** The text of the API server's `--client-ca-file`. */
  clientCa: string;
}

function userOfCertificate(pem: string, { now, clientCa }: Trust): UserInfo | undefined {
  const certificate = parseCertificate(pem);
  const verification = { authorities: parseCertificates(clientCa), now, usage: 'client auth' } as const;
  if (!certificate || certificateProblem(certificate, verification)) return undefined;
  const name = commonNameOf(certificate.subject);
  const digest = createHash('sha256').update(certificate.der).digest('hex');
  const extra = { 'authentication.kubernetes.io/credential-id': [`X509SHA256=${digest}`] };
  return name ? { name, groups: [...valuesOf(certificate.subject, 'O'), AUTHENTICATED_GROUP], extra } : undefined;
}

function provenUser({ clientCertificate, token }: Credentials, trust: Trust): UserInfo {
  if (!clientCertificate && !token) return ANONYMOUS;
  const user =
    (clientCertificate && userOfCertificate(clientCertificate, trust)) ||
    (token && userOfToken(trust.store, token, trust.now));
  if (!user) throw new ApiError('Unauthorized', 'Unauthorized');
  return user;
}

function impersonate(authority: Authority, user: UserInfo, wanted: UserInfo): UserInfo {
  const account = serviceAccountOf(wanted.name);
  const targets = [
    account ? { resource: 'serviceaccounts', ...account } : { resource: 'users', name: wanted.name },
    ...wanted.groups.map((name) => ({ resource: 'groups', name })),
  ];
  for (const target of targets) refuseUnauthorized(authority, user, { verb: 'impersonate', group: '', ...target });
  return withImpliedGroups(wanted);
}

/** Whom a request counts as. Throws an ApiError for credentials that prove nothing, or a forbidden `--as`. */
export function authenticate(credentials: Credentials, trust: Trust): UserInfo {
  const user = provenUser(credentials, trust);
  return credentials.impersonate ? impersonate(trust, user, credentials.impersonate) : user;
}
