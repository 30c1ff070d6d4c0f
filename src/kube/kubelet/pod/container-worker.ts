import { MINUTE, SECOND } from '../../../base/clock.ts';
import { formatDuration } from '../../../base/duration.ts';
import { FileError } from '../../../shell/files.ts';
import type { Container } from '../../api/generated/types.ts';
import type { Image } from '../images/image.ts';
import { ContainerRun, type Exit } from '../runtime/container-run.ts';
import type { Launch } from '../runtime/launch.ts';
import { logOomKill } from '../runtime/out-of-memory.ts';
import { perform } from './actions.ts';
import { backOff } from './back-off.ts';
import { Health, type ProbeFailure } from './health.ts';
import { ImagePuller, type Reporter, type Waiting } from './image-puller.ts';
import { podLabel, prepareLaunch } from './prepare-launch.ts';
import { restartActionOf } from './restart-rules.ts';
import { type Sandbox, SetupError } from './sandbox.ts';
import { isStaticPod } from './static.ts';
import type { Volumes } from './volumes/volumes.ts';

export type Role = 'init' | 'sidecar' | 'main' | 'ephemeral';

const SPEC_LISTS = {
  init: 'initContainers',
  sidecar: 'initContainers',
  main: 'containers',
  ephemeral: 'ephemeralContainers',
};
/** A container that has run this long starts its back-off afresh. */
const STABLE_AFTER = 10 * MINUTE;
/** A static Pod waits 20 s at most, so that a mended control plane comes back while the learner looks. */
const STATIC_CRASHES_COUNTED = 2;

/** One container of a Pod, through all its restarts. */
export class ContainerWorker {
  readonly role: Role;
  spec: Container;
  current: ContainerRun | undefined;
  previous: ContainerRun | undefined;
  waiting: Waiting | undefined;
  /** Set once the postStart hook has ended. */
  health: Health | undefined;
  restartAt = 0;
  /** Why the kubelet last killed it, as a sentence. */
  killedFor: string | undefined;
  readonly #sandbox: Sandbox;
  readonly #volumes: Volumes;
  #puller: ImagePuller;
  #crashes = 0;
  #isRetired = false;
  #mustRunAgain = false;

  constructor(sandbox: Sandbox, volumes: Volumes, spec: Container, role: Role) {
    this.#sandbox = sandbox;
    this.#volumes = volumes;
    this.spec = spec;
    this.role = role;
    this.#puller = new ImagePuller(sandbox, this.#report);
  }

  running(): ContainerRun | undefined {
    return this.current?.exit ? undefined : this.current;
  }

  /** It has ended, and will not be started again. */
  isFinished(): boolean {
    const exit = this.current?.exit;
    if (!exit) return false;
    if (this.#isRetired || this.role === 'ephemeral') return true;
    if (this.role === 'sidecar' || this.#mustRunAgain || restartActionOf(this.spec, exit.code)) return false;
    const restartPolicy = this.spec.restartPolicy ?? this.#sandbox.pod.spec.restartPolicy;
    if (restartPolicy === 'Never') return true;
    return exit.code === 0 && (this.role === 'init' || restartPolicy === 'OnFailure');
  }

  /** A new image ends any back-off. New resources apply to the running container. */
  update(spec: Container): void {
    if (spec.image !== this.spec.image) this.forgetBackOff();
    if (this.current && this.current.launch.spec.image === spec.image) this.current.launch.spec = spec;
    this.spec = spec;
  }

  forgetBackOff(): void {
    this.#puller = new ImagePuller(this.#sandbox, this.#report);
    this.#crashes = 0;
    this.restartAt = 0;
  }

  /** Starts or restarts the container where that is due. */
  sync(): void {
    const { name, image } = this.spec;
    const run = this.running();
    if (run && run.launch.spec.image !== image) {
      this.#kill(run, `Container ${name} definition changed, will be restarted`, 'Its image was changed.');
    } else if (run || this.isFinished()) return;
    else if (this.#sandbox.surroundings.clock.now() >= this.restartAt) this.#start();
    else if (!this.waiting) this.#backOff();
  }

  /** Whatever its restart policy says. */
  runAgain(): void {
    this.#mustRunAgain = true;
    this.running()?.stop();
  }

  /** Stops it for good: within its grace period if `gracefully`, or else at once. */
  retire(gracefully: boolean): void {
    const run = this.running();
    this.#isRetired = true;
    if (this.current) this.waiting = undefined;
    if (!gracefully) run?.stop();
    else if (run && !run.isStopping) {
      this.#report('Normal', 'Killing', `Stopping container ${this.spec.name}`);
      this.#stopGracefully(run, this.#sandbox.pod.metadata.deletionGracePeriodSeconds);
    }
  }

  readonly #report: Reporter = (type, reason, message) => {
    this.#sandbox.report({ type, reason, message, fieldPath: `spec.${SPEC_LISTS[this.role]}{${this.spec.name}}` });
  };

  #backOff(): void {
    const { name } = this.spec;
    const pod = podLabel(this.#sandbox.pod);
    const delay = formatDuration(this.restartAt - (this.current?.exit?.time ?? 0));
    const message = `back-off ${delay} restarting failed container=${name} pod=${pod}`;
    this.waiting = { reason: 'CrashLoopBackOff', message };
    this.#report('Warning', 'BackOff', `Back-off restarting failed container ${name} in pod ${pod}`);
    this.#sandbox.wake(this.restartAt);
  }

  #prepare(image: Image): Launch | Waiting {
    const attempt = this.current ? this.current.launch.attempt + 1 : 0;
    try {
      return prepareLaunch(this.#sandbox, this.#volumes, { spec: this.spec, image, attempt });
    } catch (error) {
      if (!(error instanceof SetupError || error instanceof FileError)) throw error;
      this.#report('Warning', 'Failed', `Error: ${error.message}`);
      return { reason: 'CreateContainerConfigError', message: error.message };
    }
  }

  #start(): void {
    const image = this.#puller.get(this.spec);
    const launch = 'reason' in image ? image : this.#prepare(image);
    this.waiting = 'reason' in launch ? launch : undefined;
    if ('reason' in launch) return;
    const run = new ContainerRun(this.#sandbox.surroundings, launch, (exit) => this.#onExit(run, exit));
    this.previous?.remove();
    this.previous = this.current;
    this.current = run;
    this.health = undefined;
    this.#mustRunAgain = false;
    const namesContainer = !this.#sandbox.host.release.has('containerEventsWithoutName');
    this.#report('Normal', 'Created', namesContainer ? `Created container: ${this.spec.name}` : 'Container created');
    run.start(() => {
      this.#report('Normal', 'Started', namesContainer ? `Started container ${this.spec.name}` : 'Container started');
      if (!run.exit) this.#runPostStart(run);
    });
  }

  #runPostStart(run: ContainerRun): void {
    perform(run, this.spec.lifecycle?.postStart ?? {}, ({ problem }) => {
      if (problem === undefined) this.#watchHealth(run);
      else {
        this.#report('Warning', 'FailedPostStartHook', 'PostStartHook failed');
        this.#kill(run, 'FailedPostStartHook', `Its postStart hook failed (${problem.trim()}).`);
      }
      this.#sandbox.wake();
    });
  }

  #watchHealth(run: ContainerRun): void {
    const onFailure = ({ kind, detail, errored }: ProbeFailure): void => {
      const outcome = errored ? 'errored and resulted in unknown state' : 'failed';
      this.#report('Warning', 'Unhealthy', `${kind} probe ${outcome}: ${detail}`);
      this.#sandbox.wake();
    };
    const onDead = ({ kind, detail, probe: { terminationGracePeriodSeconds } }: ProbeFailure): void => {
      const probe = `${kind.toLowerCase()} probe`;
      const { name } = this.spec;
      const restarts = this.#sandbox.pod.spec.restartPolicy !== 'Never';
      // With its last container gone for good, it is the whole Pod that is stopped.
      const endsPod = !restarts && this.#sandbox.running().length === 1;
      const event = endsPod
        ? `Stopping container ${name}`
        : `Container ${name} failed ${probe}${restarts ? ', will be restarted' : ''}`;
      this.#kill(run, event, `Its ${probe} failed (${detail.trim()}).`, terminationGracePeriodSeconds);
    };
    this.health = new Health(this.#sandbox, run, { onFailure, onDead });
  }

  #kill(run: ContainerRun, event: string, cause: string, graceSeconds?: number): void {
    if (run.isStopping) return;
    this.#report('Normal', 'Killing', event);
    this.killedFor = cause;
    this.#stopGracefully(run, graceSeconds);
  }

  /** The preStop hook, then the signal, and force when the grace period is over. */
  #stopGracefully(run: ContainerRun, graceSeconds: number | undefined): void {
    const seconds = graceSeconds ?? this.#sandbox.pod.spec.terminationGracePeriodSeconds ?? 0;
    run.isStopping = true;
    run.after(seconds * SECOND, () => run.stop());
    perform(run, this.spec.lifecycle?.preStop ?? {}, ({ problem }) => {
      if (problem !== undefined) this.#report('Warning', 'FailedPreStopHook', 'PreStopHook failed');
      run.terminate();
    });
  }

  #onExit(run: ContainerRun, exit: Exit): void {
    if (!run.isStopping) this.killedFor = undefined;
    if (exit.reason === 'StartError') this.#report('Warning', 'Failed', `Error: ${exit.message}`);
    if (exit.reason === 'OOMKilled') logOomKill(this.#sandbox.host.machine.journal, run.launch);
    if (exit.time - run.startedAt >= STABLE_AFTER) this.#crashes = 0;
    this.restartAt = exit.time + backOff(this.#crashes);
    if (!isStaticPod(this.#sandbox.pod) || this.#crashes < STATIC_CRASHES_COUNTED) this.#crashes++;
    const isOwnExit = !this.#mustRunAgain && !this.#isRetired;
    if (isOwnExit && restartActionOf(this.spec, exit.code) === 'RestartAllContainers') this.#sandbox.restartAll();
    this.#sandbox.wake();
  }
}
