// Follows one request from outside through a proxy to every place where it may end, for the grader and for `why`.

import { sumOf } from '../../../base/sums.ts';
import type { Service } from '../../api/generated/types.ts';
import type { HttpRequest } from '../../api/node-agent.ts';
import { type KubeObject, keyOf } from '../../api/objects.ts';
import { connect } from '../connect.ts';
import { type Journey, note } from '../network.ts';
import { originAt } from '../peers.ts';
import { decideAt, forward, isProxy } from './proxy.ts';
import type { Backend, Outcome, ShownCertificate } from './router.ts';

export interface Visit {
  url: URL;
  method: string;
  headers: HttpRequest['headers'];
}

export interface Ending {
  /** From 0 to 1. */
  share: number;
  status: number;
  location?: string | undefined;
  /** Where it was sent, and as what. Absent where the proxy answered, or could not get through. */
  delivery?: { backend: Backend; request: HttpRequest };
  responseHeaders: HttpRequest['headers'];
}

export interface Followed {
  /** Empty where no connection came about. */
  endings: Ending[];
  certificate?: ShownCertificate | undefined;
  by?: KubeObject | undefined;
}

export function addressOf({ status }: Service): string | undefined {
  return status.loadBalancer?.ingress?.[0]?.ip;
}

function endingOf(onward: Journey, outcome: Outcome, share: number): Ending {
  const edited = (headers: HttpRequest['headers']): HttpRequest['headers'] =>
    outcome.editResponse?.(headers) ?? headers;
  const response = 'backend' in outcome ? forward(onward, outcome) : outcome;
  const { status } = response;
  if (!('body' in response)) return { share, status, location: response.location, responseHeaders: edited({}) };
  return {
    share,
    status,
    ...('backend' in outcome && { delivery: outcome }),
    responseHeaders: edited(response.headers),
  };
}

/** @param entrance The Service in front of the proxy. */
export function followRequest(journey: Journey, entrance: Service, { url, method, headers }: Visit): Followed {
  const fail = (text: string): Followed => {
    note(journey, 'proxy', false, text);
    return { endings: [] };
  };
  const scheme = url.protocol.replace(':', '');
  const port = Number(url.port) || (scheme === 'https' ? 443 : 80);
  const address = addressOf(entrance) ?? entrance.spec.clusterIP ?? '';
  if (!entrance.spec.ports?.some((each) => each.port === port)) {
    return fail(`Service ${keyOf(entrance.metadata)}, the way in, has no port ${port}.`);
  }
  const connection = connect(journey, { address, port, protocol: 'TCP' });
  if (typeof connection === 'string') return { endings: [] };
  const { server, peer, clientAddress } = connection;
  if (!isProxy(server) || server.scheme !== scheme) return fail(`Port ${port} does not route ${scheme.toUpperCase()}.`);
  const certificate = scheme === 'https' ? server.router.certificate(server.port, url.hostname) : undefined;
  if (scheme === 'https' && !certificate)
    return fail(`No listener on port ${port} has a certificate for ${url.hostname}.`);
  if (certificate?.secret)
    note(journey, 'proxy', true, `It shows the certificate in Secret ${keyOf(certificate.secret)}.`);
  const onward = { ...journey, origin: originAt(journey.network, peer) };
  const path = url.pathname + url.search;
  const request = { method, path, headers: { host: url.host, ...headers }, clientAddress, unobserved: true };
  const { outcomes, by } = decideAt(server, request, onward);
  const total = sumOf(outcomes, ({ weight }) => weight);
  return { certificate, by, endings: outcomes.map((outcome) => endingOf(onward, outcome, outcome.weight / total)) };
}
