import type { HttpRequest, HttpResponse } from '../api/node-agent.ts';
import type { OpenConnection } from './connect.ts';
import { type Journey, note } from './network.ts';
import { originAt } from './peers.ts';

/** A route that leads back to its own proxy would never end. */
const MOST_PROXIED_HOPS = 200;

/** Sends a request over an open connection. Undefined where the server does not speak HTTP. */
export function exchange(
  journey: Journey,
  { server, peer, clientAddress }: OpenConnection,
  asked: Omit<HttpRequest, 'clientAddress'>,
): HttpResponse | undefined {
  const request = { ...asked, clientAddress };
  if (!server.proxy) return server.respond(request);
  if (journey.trace.length < MOST_PROXIED_HOPS) {
    return server.proxy(request, { ...journey, origin: originAt(journey.network, peer) });
  }
  note(journey, 'proxy', false, 'The request goes round in a circle of proxies.');
  return undefined;
}
