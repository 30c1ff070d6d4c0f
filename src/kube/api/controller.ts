import type { Clock } from '../../base/clock.ts';
import type { Random } from '../../base/random.ts';
import type { Release } from '../../releases/index.ts';
import type { Client } from './client.ts';
import type { ManagerSettings } from './component-settings.ts';
import type { KubeObject, ObjectOf, ResourceKey } from './objects.ts';
import type { Change, ClusterView } from './view.ts';

export type ControlPlaneComponent = 'kube-apiserver' | 'kube-scheduler' | 'kube-controller-manager';

export interface ControlPlaneHealth {
  isUp(component: ControlPlaneComponent): boolean;
  /** Of the controller manager that leads. */
  readonly managerSettings: ManagerSettings | undefined;
  releaseOf(component: ControlPlaneComponent): Release;
}

export interface EventReport {
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
  /** The part of the object that it is about, such as `spec.containers{web}`. */
  fieldPath?: string;
  /** The node that reports it. */
  host?: string;
  /** Set by those who report through events.k8s.io, as the scheduler does. Such an event has no `lastTimestamp`. */
  action?: string;
  /** The event leaves out the object's uid, so `describe` does not list it. */
  byNameOnly?: boolean;
}

export interface ControllerContext {
  readonly client: Client;
  readonly view: ClusterView;
  readonly clock: Clock;
  readonly random: Random;
  /** That of the component in which it runs just now. */
  release(): Release;
  /** What the controller manager's flags say just now. */
  settings(): ManagerSettings;
  /** The listener runs inside the write, so it should only take notes and enqueue. `*` is every resource. */
  watch<Key extends ResourceKey>(resource: Key, listener: (change: Change<ObjectOf<Key>>) => void): void;
  enqueue(key: string): void;
  /** Of several times asked for one key, the earliest stands. */
  enqueueAt(key: string, time: number): void;
  /** Records an event from this controller; a repeat raises the count of the first. */
  report(about: KubeObject, event: EventReport): void;
}

/** Brings what one key stands for in line. After an ApiError it is tried again, with back-off. */
export type Reconcile = (key: string) => void;

export interface Controller {
  /** The source of its events, such as `deployment-controller`. */
  readonly name: string;
  /** What must be alive for it to act, besides the API server: a component, or an add-on's own test. */
  readonly runsIn: ControlPlaneComponent | ((view: ClusterView) => boolean);
  /** Called once per world, before any object exists. State belongs in this closure, never in the module. */
  start(context: ControllerContext): Reconcile;
}
