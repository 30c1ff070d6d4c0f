import * as z from 'zod';
import { fromBase64 } from '../../../base/base64.ts';
import { HOUR, MINUTE } from '../../../base/clock.ts';
import { counted } from '../../../base/text.ts';
import type { Secret } from '../../../kube/api/generated/types.ts';
import { TOKEN_TYPE } from '../../../kube/control-plane/token-cleaner.ts';
import { splitToken, TOKEN_USAGES, tokenRef } from '../../../programs/kubeadm/cluster/tokens.ts';
import { clauses } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { unlessAmiss } from './machine.ts';

/** Room for an expiry that was worked out by hand. */
const LEEWAY = 10 * MINUTE;

const fieldOf = ({ data }: Secret, key: string): string => fromBase64(data?.[key]);

function lifetimeProblem(secret: Secret, hours: number): string | undefined {
  const lifetime = Date.parse(fieldOf(secret, 'expiration')) - Date.parse(secret.metadata.creationTimestamp ?? '');
  if (Number.isNaN(lifetime)) return 'it never expires';
  return Math.abs(lifetime - hours * HOUR) > LEEWAY
    ? `it lasts ${counted(Math.round(lifetime / HOUR), 'hour')}`
    : undefined;
}

export const joinToken = defineProbe({
  name: 'joinToken',
  summary: 'A node could join with a bootstrap token, or none could.',
  schema: z.strictObject({
    token: z.string(),
    hours: z.int().positive().optional().describe('How long it was made to last.'),
    is: z.boolean().default(true),
  }),
  wanted: ({ token, hours, is }) =>
    clauses(
      `the token ${token} ${is ? 'usable' : 'not usable'}`,
      hours !== undefined && `for ${counted(hours, 'hour')}`,
    ),
  observe({ token, hours, is }, { view }) {
    const { id, secret: value } = splitToken(token);
    const secret = view.get('secrets', tokenRef(id));
    if (secret?.type !== TOKEN_TYPE || fieldOf(secret, 'token-secret') !== value) {
      return { passed: !is, found: 'there is no such token' };
    }
    if (!is) return { passed: false, found: 'it still exists' };
    return unlessAmiss([
      ...TOKEN_USAGES.map(
        (usage) => fieldOf(secret, `usage-bootstrap-${usage}`) !== 'true' && `it is not for ${usage}`,
      ),
      hours !== undefined && lifetimeProblem(secret, hours),
    ]);
  },
});
