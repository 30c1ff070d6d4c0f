import type { Container } from '../../api/generated/types.ts';

/** The action of the first of a container's own rules that an exit code meets. */
export function restartActionOf({ restartPolicyRules = [] }: Container, code: number): string | undefined {
  return restartPolicyRules.find(
    ({ exitCodes }) => (exitCodes?.values ?? []).includes(code) === (exitCodes?.operator === 'In'),
  )?.action;
}
