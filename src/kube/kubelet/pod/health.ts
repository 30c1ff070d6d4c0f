import { SECOND } from '../../../base/clock.ts';
import type { Probe } from '../../api/generated/types.ts';
import type { ContainerRun } from '../runtime/container-run.ts';
import { perform, type Verdict } from './actions.ts';
import type { Sandbox } from './sandbox.ts';
import { isStaticPod } from './static.ts';

export type ProbeKind = 'Startup' | 'Liveness' | 'Readiness';

export interface ProbeFailure {
  kind: ProbeKind;
  probe: Probe;
  detail: string;
  /** It could not be tried, which the kubelet counts as neither a success nor a failure. */
  errored: boolean;
}

export interface HealthListener {
  onFailure(failure: ProbeFailure): void;
  /** A startup or liveness probe has failed as often as it may. */
  onDead(failure: ProbeFailure): void;
}

interface Prober {
  kind: ProbeKind;
  probe: Probe;
  /** Of results in a row: above zero for successes, below for failures. */
  streak: number;
}

/** The probes of one run of a container. */
export class Health {
  started = false;
  ready = false;
  readonly #failures = new Map<ProbeKind, ProbeFailure>();
  readonly #sandbox: Sandbox;
  readonly #run: ContainerRun;
  readonly #listener: HealthListener;

  constructor(sandbox: Sandbox, run: ContainerRun, listener: HealthListener) {
    this.#sandbox = sandbox;
    this.#run = run;
    this.#listener = listener;
    const { startupProbe } = run.launch.spec;
    if (startupProbe) this.#begin('Startup', startupProbe);
    else this.#markStarted();
  }

  /** A probe whose latest result was a failure. */
  get failure(): ProbeFailure | undefined {
    return this.#failures.values().next().value;
  }

  /** The other probes wait for the startup probe. */
  #markStarted(): void {
    const { livenessProbe, readinessProbe } = this.#run.launch.spec;
    this.started = true;
    this.ready = !readinessProbe;
    if (livenessProbe) this.#begin('Liveness', livenessProbe);
    if (readinessProbe) this.#begin('Readiness', readinessProbe);
  }

  #begin(kind: ProbeKind, probe: Probe): void {
    // The control plane is up from the first moment of a world, and again as soon as it is mended.
    const seconds = isStaticPod(this.#sandbox.pod) ? 0 : (probe.initialDelaySeconds ?? 0);
    const due = this.#run.startedAt + seconds * SECOND;
    const delay = due - this.#sandbox.surroundings.clock.now();
    const prober = { kind, probe, streak: 0 };
    if (delay > 0) this.#run.after(delay, () => this.#probe(prober));
    else this.#probe(prober);
  }

  #schedule(prober: Prober): void {
    this.#run.after((prober.probe.periodSeconds || 10) * SECOND, () => this.#probe(prober));
  }

  /** The container's own script has its turn first. */
  #probe(prober: Prober): void {
    this.#sandbox.surroundings.tasks.defer(() => {
      if (this.#run.exit || (this.#run.isStopping && prober.kind !== 'Readiness')) return;
      if (!this.#sandbox.host.isActive()) this.#schedule(prober);
      else perform(this.#run, prober.probe, (verdict) => this.#judge(prober, verdict));
    });
  }

  #judge(prober: Prober, { problem, steady, errored = false }: Verdict): void {
    if (this.#run.exit) return;
    if (problem !== undefined) this.#fail(prober, problem, errored);
    else this.#pass(prober);
    if (this.#run.exit || (prober.kind === 'Startup' && this.started)) return;
    const isSettled = steady && prober.streak >= (prober.probe.successThreshold ?? 1);
    if (isSettled) this.#run.hold(this.#sandbox.ports.onNextChange(() => this.#schedule(prober)));
    else if (steady && prober.kind === 'Readiness' && prober.streak < 0 && !this.ready) this.#awaitChange(prober);
    else this.#schedule(prober);
  }

  /** A server that will say when it is ready is asked again then, or else in its period. */
  #awaitChange(prober: Prober): void {
    const probe = (): void => {
      cancel();
      stopWaiting();
      this.#probe(prober);
    };
    const cancel = this.#run.after((prober.probe.periodSeconds || 10) * SECOND, probe);
    const stopWaiting = this.#sandbox.ports.onNextChange(probe);
  }

  #pass(prober: Prober): void {
    prober.streak = Math.max(prober.streak, 0) + 1;
    this.#failures.delete(prober.kind);
    if (prober.streak !== (prober.probe.successThreshold ?? 1)) return;
    if (prober.kind === 'Startup') this.#markStarted();
    if (prober.kind === 'Readiness') this.ready = true;
    this.#sandbox.wake();
  }

  #fail(prober: Prober, detail: string, errored: boolean): void {
    const { kind, probe } = prober;
    const failure = { kind, probe, detail, errored };
    this.#failures.set(kind, failure);
    this.#listener.onFailure(failure);
    if (errored) return;
    prober.streak = Math.min(prober.streak, 0) - 1;
    if (-prober.streak < (probe.failureThreshold ?? 3)) return;
    if (kind === 'Readiness') this.ready = false;
    else this.#listener.onDead(failure);
  }
}
