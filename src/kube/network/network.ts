// What the parts of the network model agree on. The model only reads, so programs, the grader and `why` share it.
import type { Machine } from '../../machine/machine.ts';
import type { Pod } from '../api/generated/types.ts';
import type { HttpRequest, HttpResponse, Listener, NodeAgent } from '../api/node-agent.ts';
import { keyOf } from '../api/objects.ts';
import type { ClusterView } from '../api/view.ts';
import type { Corefile } from './dns/corefile.ts';

export interface Network {
  readonly view: ClusterView;
  readonly agent: NodeAgent;
  readonly machines: ReadonlyMap<string, Machine>;
  /** Picks one of several, as a load balancer does: a whole number below `count`. */
  choose(count: number): number;
}

export function networkOf({ view, agent, machines }: Omit<Network, 'choose'>, choose: Network['choose']): Network {
  return { view, agent, machines, choose };
}

/** One end of a connection. */
export interface Peer {
  address: string;
  /** Undefined outside the cluster's machines. */
  host?: string | undefined;
  /** Undefined for a Pod on its node's network, which no policy can tell from the node. */
  pod?: Pod | undefined;
}

/** A peer that starts connections, with the files by which it finds names. */
export interface Origin extends Peer {
  /** Empty for a file that is missing. */
  read(path: string): string;
}

export interface Hop {
  stage: 'dns' | 'service' | 'route' | 'egress' | 'ingress' | 'listener' | 'proxy';
  passed: boolean;
  /** Whole sentences for a learner. */
  text: string;
}

/** Someone's use of the network. Each step that it takes is added to the trace. */
export interface Journey {
  readonly network: Network;
  readonly origin: Origin;
  readonly trace: Hop[];
  /** A program makes it, so it shows in logs. The grader and `why` leave no trace. */
  readonly isObserved?: boolean;
  /** Told of each server that is reached, and of all that a Service might have chosen in its place. */
  onConnect?(server: Server, choices: () => Server[]): void;
}

export function startJourney(network: Network, origin: Origin): Journey {
  return { network, origin, trace: [] };
}

/** Adds a hop to the trace, and gives back whether it passed. */
export function note({ trace }: Journey, stage: Hop['stage'], passed: boolean, text: string): boolean {
  trace.push({ stage, passed, text });
  return passed;
}

/** A packet that is dropped times out; `unreachable` is "No route to host". */
export type Failure = 'refused' | 'timeout' | 'unreachable';

export interface Destination {
  address: string;
  port: number;
  /** `TCP`, `UDP` or `SCTP`. */
  protocol: string;
}

export const TLS_VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'];

/** What a listener may offer beyond plain HTTP. */
export interface Server extends Listener {
  /** The PEM certificate that it shows for a name. With this, the port speaks TLS only; undefined refuses the name. */
  certificate?(serverName: string): string | undefined;
  /** Of `TLS_VERSIONS`; the latest two by default. */
  tlsVersions?: readonly string[];
  /** Its answer to plain HTTP on a port that speaks TLS. */
  plainRefusal?: HttpResponse;
  /** Answers in place of `respond`. `onward` starts at the server's own Pod, and adds to the client's trace. */
  proxy?(request: HttpRequest, onward: Journey): HttpResponse;
  /** Takes text that is not HTTP, and gives what it sends back. */
  receive?(text: string): string;
  /** With this, it is a name server. */
  corefile?(): Corefile;
  /** The resource that a name server has not yet been allowed to list. */
  unsynced?(): string | undefined;
  /** Writes a line to a name server's log. */
  log?(line: string): void;
}

export function textResponse(body: string, status = 200): HttpResponse {
  return { status, headers: { 'content-type': 'text/plain; charset=utf-8' }, body };
}

export function describePeer({ address, host, pod }: Peer): string {
  if (pod) return `Pod ${keyOf(pod.metadata)}`;
  return host ? `host ${host}` : address;
}
