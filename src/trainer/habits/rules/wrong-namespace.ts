import { type Call, isKubectl, namespaceOf, textOf } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

const CREATING = ['create', 'run', 'expose', 'apply'];

function wentAstray(call: Call): boolean {
  return isKubectl(call, ...CREATING) || /\(NotFound\)|No resources found in/.test(call.command.output);
}

export const wrongNamespace: Habit = {
  id: 'wrong-namespace',
  title: 'The wrong namespace',
  find({ calls, result }): Finding | undefined {
    const isRetryOf = (call: Call) => (later: Call) =>
      isKubectl(later) && namespaceOf(later) !== undefined && later.operands.join() === call.operands.join();
    const retried = calls.flatMap((call, index) => {
      // One file after another is no retry.
      const isCandidate = isKubectl(call) && !namespaceOf(call) && !call.flags.has('-f') && wentAstray(call);
      const retry = isCandidate && !call.flags.has('--dry-run') && calls.slice(index + 1).find(isRetryOf(call));
      return retry ? [{ command: call.command, retry }] : [];
    });
    const advice = 'Take the namespace from the task before the first command';
    if (retried[0]) return { instead: `${advice}: \`${textOf(retried[0].retry)}\`.`, seconds: timeOf(retried) };
    const missed = result.checks.find(({ passed, nearMiss }) => !passed && nearMiss?.includes('in namespace'));
    return missed && { instead: `${advice}, and give it with \`-n\`. ${missed.nearMiss}`, seconds: 0 };
  },
};
