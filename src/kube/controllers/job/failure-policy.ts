import type { Job, Pod, PodFailurePolicyRule } from '../../api/generated/types.ts';
import { conditionOf, keyOf } from '../../api/objects.ts';

export interface Ruling {
  /** `FailJob`, `FailIndex`, `Ignore` or `Count`. */
  action: string;
  message: string;
}

function matchOf({ onExitCodes, onPodConditions }: PodFailurePolicyRule, pod: Pod): string | undefined {
  const { status, metadata } = pod;
  if (!onExitCodes) {
    const pattern = onPodConditions?.find((each) => conditionOf(status, each.type)?.status === each.status);
    return pattern && `Pod ${keyOf(metadata)} has condition ${pattern.type}`;
  }
  const { containerName, operator, values } = onExitCodes;
  for (const { name, state } of [...(status.containerStatuses ?? []), ...(status.initContainerStatuses ?? [])]) {
    const code = state?.terminated?.exitCode;
    if (code && (containerName ?? name) === name && values.includes(code) === (operator === 'In')) {
      return `Container ${name} for pod ${keyOf(metadata)} failed with exit code ${code}`;
    }
  }
  return undefined;
}

/** What the first matching rule of the Job's `podFailurePolicy` says of a failed Pod. */
export function rulingOn(job: Job, pod: Pod): Ruling | undefined {
  for (const [index, rule] of (job.spec.podFailurePolicy?.rules ?? []).entries()) {
    const match = matchOf(rule, pod);
    if (match) return { action: rule.action, message: `${match} matching ${rule.action} rule at index ${index}` };
  }
  return undefined;
}
