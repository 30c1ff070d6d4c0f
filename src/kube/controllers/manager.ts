import { type Clock, SECOND, type Timer } from '../../base/clock.ts';
import { LIMITS, LimitExceeded } from '../../base/limits.ts';
import type { Random } from '../../base/random.ts';
import type { Release } from '../../releases/index.ts';
import type { Client } from '../api/client.ts';
import { DEFAULT_MANAGER_SETTINGS, type ManagerSettings } from '../api/component-settings.ts';
import type { Controller, ControllerContext, ControlPlaneHealth, Reconcile } from '../api/controller.ts';
import { isApiError } from '../api/errors.ts';
import type { ObjectOf, ResourceKey } from '../api/objects.ts';
import type { Change, ClusterView } from '../api/view.ts';
import { EventRecorder } from './events/recorder.ts';

const LONGEST_BACK_OFF = 1000 * SECOND;

export interface ManagerDependencies {
  client: Client;
  view: ClusterView;
  clock: Clock;
  random: Random;
  health: ControlPlaneHealth;
}

interface Worker {
  controller: Controller;
  reconcile: Reconcile;
  queue: Set<string>;
  timers: Map<string, { time: number; timer: Timer }>;
  failures: Map<string, number>;
}

/** Runs controllers, each from its own queue of keys. One whose host is down keeps its queue until the host is back. */
export class ControllerManager {
  /** How many keys have been reconciled so far. */
  steps = 0;
  readonly #dependencies: ManagerDependencies;
  readonly #recorder: EventRecorder;
  readonly #workers: Worker[] = [];
  readonly #listeners = new Map<ResourceKey, ((change: Change) => void)[]>();

  constructor(dependencies: ManagerDependencies) {
    this.#dependencies = dependencies;
    this.#recorder = new EventRecorder(dependencies);
    dependencies.view.watch((change) => {
      for (const listener of this.#listeners.get(change.resource) ?? []) listener(change);
      for (const listener of this.#listeners.get('*') ?? []) listener(change);
    });
  }

  add(controller: Controller): void {
    const worker: Worker = {
      controller,
      reconcile: () => {},
      queue: new Set(),
      timers: new Map(),
      failures: new Map(),
    };
    worker.reconcile = controller.start(this.#contextFor(worker));
    this.#workers.push(worker);
  }

  /**
   * Works until nothing is left to do at this instant, and tells whether there was any work. Controllers take turns,
   * each with all that is in its queue, so that a thousand changes to one owner's Pods cost one reconciliation.
   */
  run(): boolean {
    let steps = 0;
    let stepsBefore: number;
    do {
      stepsBefore = steps;
      for (const worker of this.#workers) {
        if (worker.queue.size > 0 && this.#isAlive(worker.controller)) steps += this.#takeTurn(worker);
      }
      if (steps > LIMITS.controllerSteps) this.#giveUp();
    } while (steps > stepsBefore);
    this.steps += steps;
    return steps > 0;
  }

  #takeTurn(worker: Worker): number {
    const keys = [...worker.queue];
    for (const key of keys) {
      worker.queue.delete(key);
      try {
        worker.reconcile(key);
        worker.failures.delete(key);
      } catch (error) {
        if (!isApiError(error)) throw error;
        const failures = worker.failures.get(key) ?? 0;
        worker.failures.set(key, failures + 1);
        const delay = Math.min(SECOND * 2 ** failures, LONGEST_BACK_OFF);
        this.#enqueueAt(worker, key, this.#dependencies.clock.now() + delay);
      }
    }
    return keys.length;
  }

  #giveUp(): never {
    for (const { queue } of this.#workers) queue.clear();
    throw new LimitExceeded(`${LIMITS.controllerSteps} controller steps for one change`);
  }

  #isAlive({ name, runsIn }: Controller): boolean {
    const { health, view } = this.#dependencies;
    if (health.managerSettings?.stoppedControllers.includes(name)) return false;
    return health.isUp('kube-apiserver') && (typeof runsIn === 'string' ? health.isUp(runsIn) : runsIn(view));
  }

  #enqueueAt({ queue, timers }: Worker, key: string, time: number): void {
    const earlier = timers.get(key);
    if (earlier && earlier.time <= time) return;
    earlier?.timer.cancel();
    const timer = this.#dependencies.clock.at(time, () => {
      timers.delete(key);
      queue.add(key);
    });
    timers.set(key, { time, timer });
  }

  #contextFor(worker: Worker): ControllerContext {
    const { client, view, clock, random, health } = this.#dependencies;
    const { name, runsIn } = worker.controller;
    return {
      client,
      view,
      clock,
      random: random.fork(name),
      release: (): Release => health.releaseOf(typeof runsIn === 'string' ? runsIn : 'kube-apiserver'),
      settings: (): ManagerSettings => health.managerSettings ?? DEFAULT_MANAGER_SETTINGS,
      watch: <Key extends ResourceKey>(resource: Key, listener: (change: Change<ObjectOf<Key>>) => void): void => {
        const listeners = this.#listeners.get(resource) ?? [];
        this.#listeners.set(resource, [...listeners, listener as (change: Change) => void]);
      },
      enqueue: (key): void => {
        worker.queue.add(key);
      },
      enqueueAt: (key, time): void => this.#enqueueAt(worker, key, time),
      report: (about, event): void => this.#recorder.record(name, about, event),
    };
  }
}
