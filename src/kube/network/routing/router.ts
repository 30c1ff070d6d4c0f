// What an Ingress controller and a Gateway have in common: each decides, from the objects alone, where a request goes.
import type { HttpRequest } from '../../api/node-agent.ts';
import type { KubeObject, ObjectRef } from '../../api/objects.ts';

/** A request as it arrives at a proxy. */
export interface Arrival extends HttpRequest {
  scheme: 'http' | 'https';
  /** From the Host header, in lower case and without a port. */
  host: string;
  port: number;
}

export interface Backend {
  service: ObjectRef;
  /** The Service's own port. */
  port: number;
}

/** The proxy answers by itself. */
export interface Answer {
  status: number;
  location?: string;
}

export interface Forward {
  backend: Backend;
  request: HttpRequest;
}

/** One of the things that may happen to a request, with its share of all the weights. */
export type Outcome = (Answer | Forward) & {
  weight: number;
  editResponse?(headers: HttpRequest['headers']): HttpRequest['headers'];
};

/** One part of a decision, as a sentence for a learner. */
export interface Step {
  passed: boolean;
  text: string;
}

export interface Decision {
  steps: Step[];
  outcomes: [Outcome, ...Outcome[]];
  /** The Ingress or HTTPRoute whose rule applied. */
  by?: KubeObject;
}

export interface ShownCertificate {
  pem: string;
  /** Absent for the controller's own. */
  secret?: ObjectRef;
}

export interface Router {
  decide(arrival: Arrival): Decision;
  /** Undefined where the handshake is refused. */
  certificate(port: number, serverName: string): ShownCertificate | undefined;
}

export function answered(status: number, steps: Step[]): Decision {
  return { steps, outcomes: [{ status, weight: 1 }] };
}

export function splitPath(target: string): { path: string; query: string } {
  const mark = target.indexOf('?');
  return mark < 0 ? { path: target, query: '' } : { path: target.slice(0, mark), query: target.slice(mark) };
}

/** Compares whole segments, and ignores a slash at the prefix's end. */
export function hasPathPrefix(path: string, prefix: string): boolean {
  return `${path}/`.startsWith(prefix.endsWith('/') ? prefix : `${prefix}/`);
}
