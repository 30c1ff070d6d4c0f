import type { ControllerContext } from '../../api/controller.ts';
import type { ControllerRevision, Pod, StatefulSet } from '../../api/generated/types.ts';
import { isBeingDeleted } from '../../api/objects.ts';
import { isPodAvailable, isPodFinished } from '../../api/pods.ts';
import { scaledCount } from '../common/counts.ts';
import { applyRetention, createStatefulPod, deleteStatefulPod, restoreNameLabel } from './actions.ts';
import { ordinalIn, revisionNameOf, statefulPodFor, wantedOrdinals } from './identity.ts';

export interface Revisions {
  /** What the Pods had before the update that is under way. */
  current: ControllerRevision;
  update: ControllerRevision;
}

/** Each stage tells whether the next may go ahead. Unless Pods are managed in parallel, one waits for the other. */
class Step {
  readonly #context: ControllerContext;
  readonly #set: StatefulSet;
  readonly #revisions: Revisions;
  readonly #isOrdered: boolean;
  readonly #partition: number;
  readonly #replicas: { ordinal: number; pod: Pod | undefined }[];
  /** The Pods beyond `replicas`, the highest first. */
  readonly #condemned: Pod[];

  constructor(context: ControllerContext, set: StatefulSet, pods: readonly Pod[], revisions: Revisions) {
    this.#context = context;
    this.#set = set;
    this.#revisions = revisions;
    this.#isOrdered = set.spec.podManagementPolicy !== 'Parallel';
    this.#partition = set.spec.updateStrategy?.rollingUpdate?.partition ?? 0;
    const byOrdinal = new Map(pods.map((pod) => [ordinalIn(pod.metadata.name, set.metadata.name) ?? 0, pod]));
    this.#replicas = wantedOrdinals(set).map((ordinal) => ({ ordinal, pod: byOrdinal.get(ordinal) }));
    for (const { ordinal } of this.#replicas) byOrdinal.delete(ordinal);
    this.#condemned = [...byOrdinal].sort(([a], [b]) => b - a).map(([, pod]) => pod);
  }

  fill(): boolean {
    const [context, set] = [this.#context, this.#set];
    for (const [index, { ordinal, pod }] of this.#replicas.entries()) {
      if (!pod) {
        const revision = index < this.#partition ? this.#revisions.current : this.#revisions.update;
        createStatefulPod(context, set, statefulPodFor(set, revision, ordinal));
      } else if (isPodFinished(pod) && !isBeingDeleted(pod)) {
        deleteStatefulPod(context, set, pod);
        return false;
      } else {
        applyRetention(context, set, pod, false);
        restoreNameLabel(context, set, pod);
      }
      if (this.#isOrdered && !this.#isHealthy(pod)) return false;
    }
    return true;
  }

  shrink(): boolean {
    const lowestUnhealthy = this.#condemned.findLast((pod) => !this.#isHealthy(pod));
    for (const pod of this.#condemned) applyRetention(this.#context, this.#set, pod, true);
    for (const pod of this.#condemned) {
      const mayGo = !this.#isOrdered || this.#isHealthy(pod) || pod === lowestUnhealthy;
      if (mayGo && !isBeingDeleted(pod)) deleteStatefulPod(this.#context, this.#set, pod);
      if (this.#isOrdered) return false;
    }
    return true;
  }

  /** Replaces Pods from the highest down to the partition. */
  update(): void {
    const { type, rollingUpdate } = this.#set.spec.updateStrategy ?? {};
    if (type === 'OnDelete') return;
    const most = scaledCount(rollingUpdate?.maxUnavailable, this.#replicas.length, Math.floor);
    if (most > 1) this.#replaceSeveral(most);
    else this.#replaceOne();
  }

  #isOutdated(pod: Pod | undefined): pod is Pod {
    return pod !== undefined && !isBeingDeleted(pod) && revisionNameOf(pod) !== this.#revisions.update.metadata.name;
  }

  /** Pods that are not available count against the limit, and an outdated one among them goes at no further cost. */
  #replaceSeveral(most: number): void {
    let allowance = most - this.#replicas.filter(({ pod }) => !this.#isHealthy(pod)).length;
    for (const { pod } of this.#replicas.slice(this.#partition).reverse()) {
      if (!this.#isOutdated(pod) || (this.#isHealthy(pod) && allowance-- <= 0)) continue;
      deleteStatefulPod(this.#context, this.#set, pod);
    }
  }

  #replaceOne(): void {
    for (const { pod } of this.#replicas.slice(this.#partition).reverse()) {
      if (this.#isOutdated(pod)) {
        deleteStatefulPod(this.#context, this.#set, pod);
        return;
      }
      if (!this.#isHealthy(pod)) return;
    }
  }

  #isHealthy(pod: Pod | undefined): boolean {
    if (!pod || isBeingDeleted(pod)) return false;
    return isPodAvailable(pod, this.#set.spec.minReadySeconds, this.#context.clock.now());
  }
}

export function takeStep(
  context: ControllerContext,
  set: StatefulSet,
  pods: readonly Pod[],
  revisions: Revisions,
): void {
  const step = new Step(context, set, pods, revisions);
  if (step.fill() && step.shrink()) step.update();
}
