// The rollout commands that set one field: pause, resume and restart.
import { SECOND, timestampOf } from '../../../../base/clock.ts';
import type { Deployment } from '../../../../kube/api/generated/types.ts';
import { withAnnotation } from '../../annotations.ts';
import { KubectlError } from '../../errors.ts';
import { fieldManagerFlags, PRINT_FLAGS } from '../../flags.ts';
import { nothingFound } from '../../output.ts';
import type { Resource } from '../../resources/resource.ts';
import { defineCommand, type KubectlCommand } from '../../session.ts';
import { prepareChange } from '../set/change.ts';
import {
  completeRolling,
  forEachTarget,
  hasRollouts,
  isDeployment,
  TARGET_FLAGS,
  TARGET_USAGE,
  type Workload,
} from './workloads.ts';

interface Switch extends Pick<KubectlCommand, 'name' | 'summary' | 'examples'> {
  /** Such as `paused`. */
  operation: string;
  /** Such as `pausing`. */
  activity: string;
  deploymentsOnly: boolean;
  /** Changes the copy, or gives the reason why it cannot. */
  edit(copy: Workload, now: number): string | undefined;
}

function refusal({ type, name }: Resource, reason: string): Error {
  return new KubectlError(`error: ${type.key} "${name}" ${reason}`);
}

function defineSwitch({ operation, activity, deploymentsOnly, edit, ...command }: Switch): KubectlCommand {
  return defineCommand({
    ...command,
    usage: TARGET_USAGE,
    flags: { ...TARGET_FLAGS, ...PRINT_FLAGS, ...fieldManagerFlags('kubectl-rollout') },
    complete: completeRolling,
    async run(session, { args, flags }): Promise<void> {
      const change = prepareChange(session, flags, { operation, failure: 'failed to patch: ' });
      const foundAny = await forEachTarget(session, { ...flags, args }, (resource) => {
        const isSupported = hasRollouts(resource) && (!deploymentsOnly || isDeployment(resource.object));
        if (!isSupported) throw refusal(resource, `${activity} is not supported`);
        change(resource, (copy) => {
          const reason = edit(copy as Workload, session.io.now());
          if (reason) throw refusal(resource, reason);
        });
      });
      if (!foundAny) session.io.err(nothingFound(session, true));
    },
  });
}

function setPaused({ spec }: Deployment, paused: boolean): string | undefined {
  if (Boolean(spec.paused) === paused) return paused ? 'is already paused' : 'is not paused';
  spec.paused = paused;
  return undefined;
}

export const pause = defineSwitch({
  name: 'pause',
  summary: "Hold back a Deployment's rollouts, so that several changes go out as one",
  examples: [['Stop rolling out changes', 'kubectl rollout pause deployment/web']],
  operation: 'paused',
  activity: 'pausing',
  deploymentsOnly: true,
  edit: (copy) => setPaused(copy as Deployment, true),
});

export const resume = defineSwitch({
  name: 'resume',
  summary: 'Let a paused Deployment roll out again',
  examples: [['Roll out what was changed meanwhile', 'kubectl rollout resume deployment/web']],
  operation: 'resumed',
  activity: 'resuming',
  deploymentsOnly: true,
  edit: (copy) => setPaused(copy as Deployment, false),
});

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

export const restart = defineSwitch({
  name: 'restart',
  summary: "Replace all of a workload's Pods, by a rollout",
  examples: [
    ['Make the Pods read a changed ConfigMap', 'kubectl rollout restart deployment/web'],
    ['Restart every Deployment of a namespace', 'kubectl rollout restart deployment -n shop'],
  ],
  operation: 'restarted',
  activity: 'restarting',
  deploymentsOnly: false,
  edit(copy, now) {
    if (isDeployment(copy) && copy.spec.paused) return "can't restart paused deployment (run rollout resume first)";
    const template = { metadata: {}, ...copy.spec.template };
    // Commands take no time on the cluster's clock, and a second restart must still differ from the first.
    const last = Date.parse(template.metadata.annotations?.[RESTARTED_AT] ?? '') || 0;
    copy.spec.template = withAnnotation(template, RESTARTED_AT, timestampOf(Math.max(last + SECOND, now)));
    return undefined;
  },
});
