import type { JsonObject } from '../../base/json.ts';
import type { FileSystem, Files } from '../../shell/files.ts';
import type { Invocation } from '../../shell/program.ts';
import type { Stream } from '../../shell/terminal.ts';
import type { Container, Pod, PodStatus } from './generated/types.ts';

export interface LogLine {
  time: number;
  /** With its line end, unless the program wrote none. */
  text: string;
  stream: Stream;
}

/** What one run of a container has written. */
export interface ContainerLog {
  /** The lines from a position on, and the position to ask for next time. Old lines are rotated away. */
  read(from?: number): { lines: LogLine[]; next: number };
  /** False once the run has ended. */
  isOpen(): boolean;
}

export interface Usage {
  cpuMillis: number;
  memoryBytes: number;
}

export interface HttpRequest {
  method: string;
  /** With its query. */
  path: string;
  /** Names are in lower case. */
  headers: Readonly<Record<string, string>>;
  body?: string;
  clientAddress: string;
  /** Such as `TLSv1.3`; undefined for plain HTTP. */
  tlsVersion?: string;
  /** The PEM certificate that the client showed over TLS. */
  clientCertificate?: string;
  /** Asked by someone who must leave no trace, such as the grader: it is neither logged nor counted as load. */
  unobserved?: boolean;
}

export interface HttpResponse {
  status: number;
  headers: Readonly<Record<string, string>>;
  body: string;
}

/** What requests cost the program that answers them. */
export interface Effort {
  readonly cpuMillisPerRequest: number;
  /** Keeps it busy, as a stream of requests would. Gives a way to stop. */
  sustain(cpuMillis: number): () => void;
}

/** A program that accepts connections on a port. */
export interface Listener {
  readonly program: string;
  readonly port: number;
  readonly protocol: 'TCP' | 'UDP';
  /** Bound to 127.0.0.1, so that only its own Pod reaches it. */
  readonly loopbackOnly?: boolean;
  /** Its answers never change while it listens, so a probe that passed need not be repeated. */
  readonly steady?: boolean;
  readonly effort?: Effort;
  /** Undefined where the trainer does not know. */
  readonly speaksTls?: boolean;
  /** The name of an image that is not in the catalogue. Its real ports are unknown, so it stands for every port. */
  readonly unknownImage?: string;
  /** Undefined from a program that does not speak HTTP. */
  respond(request: HttpRequest): HttpResponse | undefined;
}

export interface ContainerProcess {
  pid: number;
  user: string;
  command: string;
  signal(signal: 'reload' | 'stop'): void;
}

/** What a program can do to the container that it runs in. */
export interface ContainerHandle {
  pod(): Pod;
  readonly spec: Container;
  readonly hostname: string;
  readonly address: string;
  /** Its shell and tools are BusyBox's, as Alpine's are too. */
  readonly isBusybox: boolean;
  /** Gives a way to stop listening, or undefined where the Pod already uses the port. */
  listen(listener: Listener): (() => void) | undefined;
  /** All in its process namespace, in order of pid. */
  processes(): ContainerProcess[];
  has(command: string): boolean;
  /** Adds a command to those of its image. */
  install(command: string): void;
  /** Tells of a connection, and of all the servers that it might have reached, in case a loop repeats it. */
  noteConnection(targets: () => readonly Effort[]): void;
}

/** One run of a container, as the container runtime lists it. */
export interface RuntimeContainer {
  id: string;
  name: string;
  image: string;
  pod: Pod;
  attempt: number;
  startedAt: number;
  /** Undefined while it runs. */
  exitCode: number | undefined;
  log: ContainerLog;
  /** As `crictl exec` does, which needs no kubelet. */
  exec(command: readonly string[], caller: Invocation, streams: Streams): Promise<number>;
  /** Kills it, as `crictl stop` does. The kubelet then follows the restart policy. */
  stop(): void;
  /** Stops it, and takes it and its log off the node, as `crictl rm` does. */
  remove(): void;
}

/** Why a Pod, or one of its containers, is not running and ready. */
export interface Finding {
  container?: string;
  /** As the status or an event names it: `CrashLoopBackOff`, `FailedMount`, `Unhealthy`. */
  reason: string;
  /** Whole sentences for a learner. */
  explanation: string;
}

export interface Streams {
  stdin: boolean;
  tty: boolean;
}

/** The kubelets, as the rest of the world sees them. `logs`, `exec` and `attach` refuse with an ApiError. */
export interface NodeAgent {
  logs(pod: Pod, container: string, options?: { previous?: boolean }): ContainerLog;
  /** Runs a command in the container on the caller's streams, and gives its exit status. */
  exec(pod: Pod, container: string, command: readonly string[], caller: Invocation, streams: Streams): Promise<number>;
  /** Joins the main process until it ends, and gives its exit status; 0 where the caller leaves first. */
  attach(pod: Pod, container: string, caller: Invocation, streams: Streams): Promise<number>;
  /** The files as `tar` in the container reaches them, for `kubectl cp`. It refuses as `exec` does. */
  archive(pod: Pod, container: string): Files;
  /** Undefined unless the container runs. */
  files(pod: Pod, container: string): FileSystem | undefined;
  environment(pod: Pod, container: string): Readonly<Record<string, string>> | undefined;
  /** By the name of each running container; empty while the node's kubelet is down. */
  usage(pod: Pod): Map<string, Usage>;
  /** Undefined while the node's kubelet is down. */
  nodeUsage(nodeName: string): Usage | undefined;
  containersOn(nodeName: string): RuntimeContainer[];
  /** The full names of the images that the node has. */
  imagesOn(nodeName: string): string[];
  /** Gives the runtime's error where the image cannot be had. */
  pullImage(nodeName: string, image: string): string | undefined;
  /** The settings in force; undefined while the node's kubelet is down. */
  kubeletConfig(nodeName: string): JsonObject | undefined;
  /** What its kubelet would report now, whoever wrote the API's copy. Undefined where no kubelet has the Pod. */
  statusOf(pod: Pod): PodStatus | undefined;
  /** Empty for a healthy Pod, and for one that has no node yet. */
  explain(pod: Pod): Finding[];
  /** What listens in the Pod's network namespace; for a Pod on the host's network, that is the node's. */
  listeners(pod: Pod): Listener[];
  /** What the Pods on the host's network listen on. */
  hostListeners(nodeName: string): Listener[];
  /** As a container's `listen`, for a program on the machine itself. */
  listenOnHost(hostname: string, listener: Listener): (() => void) | undefined;
}
