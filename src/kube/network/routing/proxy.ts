// The part of a proxy that is on the network: its onward connections go the same way as anyone's.
import { NotSimulated } from '../../../base/not-simulated.ts';
import { sumOf } from '../../../base/sums.ts';
import type { HttpRequest, HttpResponse } from '../../api/node-agent.ts';
import { keyOf } from '../../api/objects.ts';
import { connect } from '../connect.ts';
import { exchange } from '../http.ts';
import { type Journey, note, type Server } from '../network.ts';
import { backendsOf } from '../services.ts';
import type { Answer, Arrival, Decision, Forward, Outcome, Router } from './router.ts';

export interface ProxyServer extends Server {
  readonly router: Router;
  readonly scheme: Arrival['scheme'];
}

export function isProxy(server: Server): server is ProxyServer {
  return 'router' in server;
}

/** Adds the steps of the decision to the trace. */
export function decideAt({ router, scheme, port }: ProxyServer, request: HttpRequest, journey: Journey): Decision {
  const host = (request.headers.host ?? '').toLowerCase().replace(/:\d+$/, '');
  const headers = { ...request.headers, 'x-forwarded-for': request.clientAddress, 'x-forwarded-proto': scheme };
  const decision = router.decide({ ...request, headers, scheme, host, port });
  for (const { passed, text } of decision.steps) note(journey, 'proxy', passed, text);
  return decision;
}

/** Draws by weight. */
export function drawOutcome({ network }: Journey, { outcomes }: Decision): Outcome {
  let ticket = network.choose(sumOf(outcomes, ({ weight }) => weight));
  for (const outcome of outcomes) {
    ticket -= outcome.weight;
    if (ticket < 0) return outcome;
  }
  return outcomes[0];
}

/** A proxy connects to a Pod itself, and so needs no kube-proxy. Where that fails it answers in the backend's place. */
export function forward(onward: Journey, { backend, request }: Forward): HttpResponse | Answer {
  const { view, choose } = onward.network;
  const title = `Service ${keyOf(backend.service)}`;
  const service = view.get('services', backend.service);
  if (service?.spec.type === 'ExternalName') {
    throw new NotSimulated('an ExternalName Service behind an Ingress or a Gateway', 'use a Service with endpoints');
  }
  const port = service?.spec.ports?.find((each) => each.port === backend.port);
  const endpoints = service && port ? backendsOf(view, service, port) : [];
  const endpoint = endpoints.length > 0 && endpoints[choose(endpoints.length)];
  if (!endpoint) {
    note(onward, 'service', false, `${title} has no ready endpoints for port ${backend.port}.`);
    return { status: 503 };
  }
  note(onward, 'service', true, `Port ${backend.port} of ${title} leads to ${endpoint.address}:${endpoint.port}.`);
  const connection = connect(onward, { ...endpoint, protocol: 'TCP' });
  if (typeof connection === 'string') return { status: connection === 'timeout' ? 504 : 502 };
  const response = connection.server.certificate ? undefined : exchange(onward, connection, request);
  if (!response) note(onward, 'listener', false, `${connection.server.program} does not answer in plain HTTP.`);
  return response ?? { status: 502 };
}
