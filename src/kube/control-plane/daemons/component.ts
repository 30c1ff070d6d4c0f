import { maxBy } from 'es-toolkit';
import type { Clock } from '../../../base/clock.ts';
import { goQuote } from '../../../base/go-format.ts';
import { klog } from '../../../base/klog.ts';
import { keyPairProblem } from '../../../base/pki/verify.ts';
import type { Machine } from '../../../machine/machine.ts';
import { isWithin, resolvePath } from '../../../shell/paths.ts';
import type { HttpResponse } from '../../api/node-agent.ts';
import type { ClusterView } from '../../api/view.ts';
import type { Daemon, Process, Started } from '../../kubelet/daemons/daemon.ts';
import type { HostListener } from '../../kubelet/node/kubelet.ts';
import { readerOf } from '../../kubelet/service/client-config.ts';
import { asksForHelp, type ComponentFlags, FlagError, noteIdle, noteIdleFlags } from '../../kubelet/service/flags.ts';
import { mustRead, type ReadFile, StartError } from '../../kubelet/service/start-error.ts';
import { type Server, textResponse } from '../../network/network.ts';
import type { ControlPlane } from '../control-plane.ts';

export interface ComponentSurroundings {
  controlPlane: ControlPlane;
  machines: ReadonlyMap<string, Machine>;
  clock: Clock;
  view: ClusterView;
}

/** One run of a system component in its container. */
export class Component {
  readonly process: Process;
  readonly machine: Machine;
  readonly controlPlane: ControlPlane;
  readonly clock: Clock;
  readonly view: ClusterView;

  constructor(process: Process, machine: Machine, { controlPlane, clock, view }: ComponentSurroundings) {
    this.process = process;
    this.machine = machine;
    this.controlPlane = controlPlane;
    this.clock = clock;
    this.view = view;
  }

  /** The tag of its image. */
  get version(): string {
    return this.process.spec.image?.split(':').at(-1) ?? '';
  }

  /** Where a path in the container lies on the node; undefined unless a hostPath volume holds it. */
  hostPath(path: string): string | undefined {
    const { spec, pod } = this.process;
    const absolute = resolvePath('/', path);
    const holding = (spec.volumeMounts ?? [])
      .map(({ name, mountPath }) => ({ name, folder: resolvePath('/', mountPath) }))
      .filter(({ folder }) => isWithin(absolute, folder));
    const mount = maxBy(holding, ({ folder }) => folder.length);
    const source = pod.spec.volumes?.find(({ name }) => name === mount?.name)?.hostPath?.path;
    return mount && source && resolvePath('/', `${source}/${absolute.slice(mount.folder.length)}`);
  }

  /** Goes straight to the node's disk where it can, which spares putting the container's own together. */
  readonly read: ReadFile = (path) => {
    const onHost = this.hostPath(path);
    return onHost ? readerOf(this.machine)(onHost) : this.process.reader.read(resolvePath('/', path));
  };

  /** Each of these flags that is given must name a file. */
  requireFiles(flags: ComponentFlags, names: readonly string[]): void {
    for (const path of names.flatMap((name) => flags.get(name) || [])) {
      const onHost = this.hostPath(path);
      if (!onHost || this.machine.files.stat(onHost)?.kind !== 'file') mustRead(this.read, path);
    }
  }

  optionalFile(path: string | undefined): string | undefined {
    return path ? mustRead(this.read, path) : undefined;
  }

  keyPair(certificatePath: string | undefined, keyPath: string | undefined): { certificate: string; key: string } {
    const [certificate = '', key = ''] = [this.optionalFile(certificatePath), this.optionalFile(keyPath)];
    const problem = (certificatePath || keyPath) && keyPairProblem(certificate, key);
    if (problem) throw new StartError(problem);
    return { certificate, key };
  }

  /** Opens a port that answers health checks, or whatever `overrides` has it do. */
  serve(port: number, loopbackOnly = false, overrides: Partial<Server & HostListener> = {}): void {
    const { process } = this;
    const respond = (): HttpResponse => textResponse('ok');
    const server: Server = { program: process.name, port, protocol: 'TCP', loopbackOnly, steady: true, respond };
    if (process.listen({ ...server, ...overrides })) return;
    throw new StartError(`failed to create listener: listen tcp :${port}: bind: address already in use`);
  }

  log(level: 'I' | 'W' | 'E' | 'F', source: string, text: string): void {
    this.process.print(klog(level, this.clock.now(), 1, source, text), 'stderr');
  }

  noteIdle(setting: string): void {
    noteIdle(this.machine, this.process.name, setting);
  }

  noteIdleFlags(names: Iterable<string>, simulated: RegExp): void {
    noteIdleFlags(this.machine, this.process.name, names, simulated);
  }

  logFailure(error: StartError): void {
    const { message } = error;
    if (error instanceof FlagError) this.process.print(`Error: ${message}`, 'stderr');
    else this.log('E', 'run.go:72', `"command failed" err=${goQuote(message)}`);
  }
}

export interface ComponentDefinition {
  names: readonly string[];
  /** Throws a StartError where the real one would exit. */
  start(component: Component): void;
  /** What `--version` prints, where that is not Kubernetes' usual line. */
  versionText?(component: Component): string;
  helpText?(): string;
  logFailure?(component: Component, message: string): void;
}

export function componentDaemon(definition: ComponentDefinition, surroundings: ComponentSurroundings): Daemon {
  return {
    names: definition.names,
    start(process): Started {
      const machine = surroundings.machines.get(process.pod.spec.nodeName ?? '');
      if (!machine) return 'running';
      const component = new Component(process, machine, surroundings);
      if (process.args.includes('--version')) {
        process.print(definition.versionText?.(component) ?? `Kubernetes ${component.version}`);
        return 0;
      }
      if (definition.helpText && asksForHelp(process.args)) {
        process.print(definition.helpText());
        return 0;
      }
      try {
        definition.start(component);
        return 'running';
      } catch (error) {
        if (!(error instanceof StartError)) throw error;
        if (definition.logFailure) definition.logFailure(component, error.message);
        else component.logFailure(error);
        return 1;
      }
    },
  };
}

export function portFlag(flags: ComponentFlags, name: string, fallback: number): number {
  const text = flags.get(name) ?? String(fallback);
  if (/^\d+$/.test(text) && Number(text) > 0 && Number(text) < 2 ** 16) return Number(text);
  throw new StartError(`--${name} ${text} must be between 1 and 65535, inclusive`);
}
