import type { HttpRequest, HttpResponse } from '../../../api/node-agent.ts';
import { fetchUrl } from '../../../network/fetch.ts';
import type { Process } from '../daemon.ts';
import type { Upstream } from './servers.ts';

/** A request that is passed round in a circle must end. */
const MOST_HOPS = 8;

export interface Failed {
  status: 502 | 504;
  /** For the error log. */
  problem: string;
}

/** Passes a request on. Where the target has a path, that takes the place of the location's prefix. */
export function passOn(
  process: Process,
  request: HttpRequest,
  target: string,
  prefix: string,
  upstreams: readonly Upstream[],
): HttpResponse | Failed {
  const journey = process.journey(!request.unobserved);
  const [, origin = '', newPrefix] = /^(\w+:\/\/[^/]+)(\/.*)?$/.exec(target) ?? [];
  const path = newPrefix === undefined ? request.path : newPrefix + request.path.slice(prefix.length);
  const {
    method,
    body,
    unobserved,
    headers: { host: _, via = '', ...headers },
  } = request;
  if (via.length >= MOST_HOPS || !URL.canParse(origin + path))
    return { status: 502, problem: 'worker_connections are not enough' };
  const outcome = fetchUrl(journey, {
    url: new URL(origin + path),
    via: upstreams[journey.network.choose(upstreams.length)],
    method,
    body,
    unobserved,
    headers: { ...headers, via: `${via}1` },
  });
  if (!outcome.failure) return outcome.response;
  return outcome.failure === 'timeout'
    ? { status: 504, problem: 'upstream timed out (110: Connection timed out) while connecting to upstream' }
    : { status: 502, problem: 'connect() failed (111: Connection refused) while connecting to upstream' };
}
