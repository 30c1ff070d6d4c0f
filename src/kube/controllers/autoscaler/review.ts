import { clone } from '../../../base/json.ts';
import { milliOf } from '../../../base/quantity.ts';
import { withCondition } from '../../api/conditions.ts';
import type { ControllerContext } from '../../api/controller.ts';
import { isApiError } from '../../api/errors.ts';
import type {
  HorizontalPodAutoscaler,
  HorizontalPodAutoscalerStatus,
  HPAScalingRules,
  MetricSpec,
  Scale,
} from '../../api/generated/types.ts';
import { parseApiVersion } from '../../api/resource-types.ts';
import { MetricError, type Proposal, propose, type Subject } from './metrics.ts';
import type { Limited, Pacing } from './pacing.ts';

const LIMIT_MESSAGES: Record<Limited['reason'], string> = {
  DesiredWithinRange: 'the desired count is within the acceptable range',
  TooFewReplicas: 'the desired replica count is less than the minimum replica count',
  TooManyReplicas: 'the desired replica count is more than the maximum replica count',
  ScaleUpLimit: 'the desired replica count is increasing faster than the maximum scale rate',
  ScaleDownLimit: 'the desired replica count is decreasing faster than the maximum scale rate',
};

const toleranceOf = (rules: HPAScalingRules | undefined): number => milliOf(rules?.tolerance ?? '100m') / 1000;

function describeMetric({ type, resource, containerResource, external }: MetricSpec): string {
  if (resource) return `${resource.name} resource`;
  if (containerResource) return `${containerResource.container} container`;
  return external ? `${external.metric.name} external` : type.toLowerCase();
}

interface Choice {
  replicas: number;
  why: string;
}

/** One look of an autoscaler at its target. */
export class Review {
  readonly status: HorizontalPodAutoscalerStatus;
  readonly #context: ControllerContext;
  readonly #autoscaler: HorizontalPodAutoscaler;

  constructor(context: ControllerContext, autoscaler: HorizontalPodAutoscaler) {
    this.#context = context;
    this.#autoscaler = autoscaler;
    this.status = clone(autoscaler.status);
  }

  run(pacingFor: (replicas: number) => Pacing): void {
    const target = this.#readScale();
    if (!target) return;
    const { client, clock, report } = this.#context;
    const current = target.scale.spec.replicas ?? 0;
    const pacing = pacingFor(current);
    this.status.currentReplicas = current;
    delete this.status.currentMetrics;
    const choice = this.#choose(target.scale, current, pacing);
    if (!choice) return;
    const { replicas, why } = choice;
    this.status.desiredReplicas = replicas;
    if (replicas === current) return;
    client.modify(target.resource, target.scale, ({ spec }) => Object.assign(spec, { replicas }), 'scale');
    pacing.noteChange(replicas - current, clock.now());
    this.status.lastScaleTime = clock.timestamp();
    this.#set(
      'AbleToScale',
      true,
      'SucceededRescale',
      `the HPA controller was able to update the target scale to ${replicas}`,
    );
    report(this.#autoscaler, {
      type: 'Normal',
      reason: 'SuccessfulRescale',
      message: `New size: ${replicas}; reason: ${why}`,
    });
  }

  #readScale(): { resource: string; scale: Scale } | undefined {
    const { client } = this.#context;
    const { apiVersion = '', kind, name } = this.#autoscaler.spec.scaleTargetRef;
    const { group } = parseApiVersion(apiVersion);
    // The controller also knows each kind in lower case.
    const resource = client
      .discover()
      .find(
        (type) => type.preferred && type.group === group && [type.kind, type.kind.toLowerCase()].includes(kind),
      )?.key;
    let problem = `no matches for kind "${kind}" in group "${group}"`;
    try {
      if (resource) {
        const { namespace } = this.#autoscaler.metadata;
        const scale = client.send<Scale>({ verb: 'get', resource, subresource: 'scale', namespace, name });
        this.#set(
          'AbleToScale',
          true,
          'SucceededGetScale',
          "the HPA controller was able to get the target's current scale",
        );
        return { resource, scale };
      }
    } catch (error) {
      if (!isApiError(error)) throw error;
      problem = error.message;
    }
    this.#warn('FailedGetScale', problem);
    const message = `the HPA controller was unable to get the target's current scale: ${problem}`;
    this.#set('AbleToScale', false, 'FailedGetScale', message);
    return undefined;
  }

  #choose(scale: Scale, current: number, pacing: Pacing): Choice | undefined {
    const { spec } = this.#autoscaler;
    const { minReplicas = 1, maxReplicas } = spec;
    if (current === 0) {
      this.#set(
        'ScalingActive',
        false,
        'ScalingDisabled',
        'scaling is disabled since the replica count of the target is zero',
      );
      return { replicas: 0, why: '' };
    }
    if (current > maxReplicas)
      return { replicas: maxReplicas, why: 'Current number of replicas above Spec.MaxReplicas' };
    if (current < minReplicas)
      return { replicas: minReplicas, why: 'Current number of replicas below Spec.MinReplicas' };
    const proposal = this.#highestProposal(scale, current);
    if (!proposal) return undefined;
    const now = this.#context.clock.now();
    const stable = pacing.stabilise(spec, current, proposal.replicas, now);
    this.#noteStabilisation(proposal.replicas, stable);
    const { replicas, reason } = pacing.limit(spec, current, stable, now);
    this.#set('ScalingLimited', reason !== 'DesiredWithinRange', reason, LIMIT_MESSAGES[reason]);
    return { replicas, why: replicas > current ? `${proposal.name} above target` : 'All metrics below target' };
  }

  #noteStabilisation(wanted: number, stable: number): void {
    if (stable === wanted) {
      this.#set('AbleToScale', true, 'ReadyForNewScale', 'recommended size matches current size');
      return;
    }
    const [reason, than, extreme] =
      stable > wanted ? ['ScaleDownStabilized', 'higher', 'highest'] : ['ScaleUpStabilized', 'lower', 'lowest'];
    const message = `recent recommendations were ${than} than current one, applying the ${extreme} recent recommendation`;
    this.#set('AbleToScale', true, reason, message);
  }

  /** While any metric cannot be read, the others may scale up but not down. */
  #highestProposal(scale: Scale, replicas: number): Proposal | undefined {
    const { metrics = [], behavior } = this.#autoscaler.spec;
    const subject: Subject = {
      namespace: scale.metadata.namespace,
      labelSelector: scale.status.selector,
      replicas,
      tolerance: { down: toleranceOf(behavior?.scaleDown), up: toleranceOf(behavior?.scaleUp) },
    };
    const failures: { metric: MetricSpec; message: string }[] = [];
    const proposals = metrics.map((metric) => {
      try {
        return propose(this.#context, subject, metric);
      } catch (error) {
        if (!(error instanceof MetricError)) throw error;
        failures.push({ metric, message: error.message });
        this.#warn(`FailedGet${metric.type}Metric`, error.message);
        return undefined;
      }
    });
    this.status.currentMetrics = proposals.map((proposal) => proposal?.status ?? { type: '' });
    const [highest] = proposals.filter((proposal) => proposal !== undefined).sort((a, b) => b.replicas - a.replicas);
    const [failure] = failures;
    if (failure && (!highest || highest.replicas < replicas)) {
      const { metric, message } = failure;
      this.#set(
        'ScalingActive',
        false,
        `FailedGet${metric.type}Metric`,
        `the HPA was unable to compute the replica count: ${message}`,
      );
      const first = `failed to get ${describeMetric(metric)} metric value: ${message}`;
      this.#warn(
        'FailedComputeMetricsReplicas',
        `invalid metrics (${failures.length} invalid out of ${metrics.length}), first error is: ${first}`,
      );
      return undefined;
    }
    this.#set(
      'ScalingActive',
      true,
      'ValidMetricFound',
      `the HPA was able to successfully calculate a replica count from ${highest?.name}`,
    );
    return highest;
  }

  #set(type: string, holds: boolean, reason: string, message: string): void {
    const condition = { type, status: holds ? 'True' : 'False', reason, message };
    this.status.conditions = withCondition(this.status.conditions, condition, this.#context.clock.timestamp());
  }

  #warn(reason: string, message: string): void {
    this.#context.report(this.#autoscaler, { type: 'Warning', reason, message });
  }
}
