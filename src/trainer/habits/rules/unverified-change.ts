import { getKey } from '../../../base/json.ts';
import { type Call, isKubectl, kubectlFor } from '../calls.ts';
import type { Finding, Habit } from '../habit.ts';

const CHANGING_VERBS =
  'apply create run expose edit patch replace delete set scale autoscale label annotate taint cordon uncordon drain';
const CHANGES_OF_PROGRAMS: Readonly<Record<string, readonly string[]>> = {
  kubectl: CHANGING_VERBS.split(' '),
  systemctl: ['start', 'restart', 'enable'],
  helm: ['install', 'upgrade', 'rollback', 'uninstall'],
  kubeadm: ['init', 'join'],
};
/** They show nothing of how a change went. */
const BLIND = ['exit', 'logout', 'cd', 'sleep', 'echo', 'rm', 'vi', 'vim', 'nano'];

function isChange(call: Call): boolean {
  const { program, operands, flags } = call;
  if (call.command.hasFailed || flags.has('--dry-run') || operands.join(' ').startsWith('create token')) return false;
  return getKey(CHANGES_OF_PROGRAMS, program)?.includes(operands[0] ?? '') ?? false;
}

/** A Pod that is run only to try something shows its result, and so does a command that waits. */
function showsItsResult({ flags }: Call): boolean {
  return flags.has('--rm') || flags.has('--wait');
}

function lookAt(call: Call): string {
  if (call.program === 'systemctl') return `systemctl status ${call.operands[1]}`;
  if (call.program === 'helm') return 'helm list -A';
  const object = /^([\w.-]+\/\S+) \w+/m.exec(call.command.output)?.[1];
  return isKubectl(call) && object ? `${kubectlFor(call)} describe ${object}` : `${kubectlFor(call)} get pods,nodes`;
}

export const unverifiedChange: Habit = {
  id: 'unverified-change',
  title: 'A change that was never verified',
  find({ calls, result }): Finding | undefined {
    const changes = calls.filter(isChange);
    const last = changes.at(-1);
    const isOneRightCommand = changes.length === 1 && result.score === result.max;
    if (!last || showsItsResult(last) || isOneRightCommand) return undefined;
    if (calls.slice(calls.indexOf(last) + 1).some(({ program }) => !BLIND.includes(program))) return undefined;
    return { instead: `Look at the result before you move on: \`${lookAt(last)}\`.`, seconds: 0 };
  },
};
