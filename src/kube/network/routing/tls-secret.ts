import { fromBase64 } from '../../../base/base64.ts';
import { keyPairProblem } from '../../../base/pki/verify.ts';
import { keyOf, type ObjectRef } from '../../api/objects.ts';
import type { ClusterView } from '../../api/view.ts';

/** The certificate in a Secret, or why a server could not use it. */
export function readTlsSecret(view: ClusterView, ref: ObjectRef): { pem: string } | { problem: string } {
  const secret = view.get('secrets', ref);
  if (!secret) return { problem: `Secret ${keyOf(ref)} does not exist` };
  const [pem, key] = ['tls.crt', 'tls.key'].map((name) => fromBase64(secret.data?.[name]));
  if (!pem || !key) return { problem: `Secret ${keyOf(ref)} does not have the keys tls.crt and tls.key` };
  const problem = keyPairProblem(pem, key);
  return problem ? { problem: `Secret ${keyOf(ref)} is invalid: ${problem}` } : { pem };
}
