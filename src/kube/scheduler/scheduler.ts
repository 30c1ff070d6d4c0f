import { deepEqual } from '../../base/json.ts';
import type { Controller, ControllerContext, Reconcile } from '../api/controller.ts';
import type { Pod } from '../api/generated/types.ts';
import { isPodActive } from '../api/pods.ts';
import type { Change } from '../api/view.ts';
import { concernsScheduling } from './changes.ts';
import { decide } from './decision.ts';
import { demandsOf, priorityOf } from './demands.ts';
import { bind, preempt, reportFailure } from './effects.ts';
import { FILTERS } from './filters/index.ts';
import { NodeCache } from './node-cache.ts';
import { DEFAULT_SCHEDULER, holdOn } from './placement.ts';
import { SchedulingQueue } from './queue.ts';

/** Pods are taken in order of priority, not of arrival, so all the work goes under one key. */
const KEY = 'queue';

const awaitsNode = (pod: Pod): boolean => !pod.spec.nodeName && isPodActive(pod) && !holdOn(pod);

const factsOf = ({ metadata }: Pod): unknown => [metadata.generation, metadata.labels];

class Scheduler {
  readonly #context: ControllerContext;
  readonly #cache: NodeCache;
  readonly #queue = new SchedulingQueue();
  readonly #nominees = new Map<string, Pod>();

  constructor(context: ControllerContext) {
    this.#context = context;
    this.#cache = new NodeCache(context.view);
    context.watch('nodes', (change) => this.#cache.noteNode(change));
    context.watch('pods', (change) => this.#notePod(change));
    context.watch('*', (change) => {
      if (this.#queue.hasParked && concernsScheduling(change)) this.#queue.wakeAfter(change);
      if (this.#queue.hasActive) context.enqueue(KEY);
    });
  }

  run(): void {
    const { view, clock, enqueueAt } = this.#context;
    this.#queue.wakeOverdue(clock.now());
    const pods = this.#queue.active().map((uid) => view.byUid(uid)?.object as Pod);
    for (const pod of pods.sort((a, b) => priorityOf(b) - priorityOf(a))) this.#schedule(pod);
    const overdue = this.#queue.nextOverdue();
    if (overdue !== undefined) enqueueAt(KEY, overdue);
  }

  #notePod(change: Change<Pod>): void {
    const { type, object: pod, previous } = change;
    const { uid } = pod.metadata;
    this.#cache.notePod(change);
    const waits = type !== 'deleted' && awaitsNode(pod);
    if (!waits) this.#queue.remove(uid);
    else if (!previous || !deepEqual(factsOf(previous), factsOf(pod))) this.#queue.activate(uid);

    if (waits && pod.status.nominatedNodeName) this.#nominees.set(uid, pod);
    // Room that was kept for a nominee and is not taken up is free for the others.
    else if (this.#nominees.delete(uid) && !pod.spec.nodeName) this.#queue.wakeAll();
  }

  #schedule(pod: Pod): void {
    const context = this.#context;
    const { view, clock, random } = context;
    const attempt = { pod, demands: demandsOf(pod), nodes: this.#cache.nodes(), view };
    const decision = decide(attempt, [...this.#nominees.values()]);
    if (decision.kind === 'placed') {
      const { node } = random.pick(decision.best);
      const unready = FILTERS.filter((filter) => filter.beforeBind?.(pod, node, context) === false);
      if (unready.length > 0) this.#queue.park(pod, unready, clock.now());
      else bind(context, pod, node);
      return;
    }
    reportFailure(context, pod, decision);
    this.#queue.park(pod, decision.rejectedBy, clock.now());
    if (decision.preemption?.kind === 'found') preempt(context, pod, decision.preemption.candidate);
  }
}

export const scheduler: Controller = {
  name: DEFAULT_SCHEDULER,
  runsIn: 'kube-scheduler',
  start(context): Reconcile {
    const instance = new Scheduler(context);
    return () => instance.run();
  },
};
