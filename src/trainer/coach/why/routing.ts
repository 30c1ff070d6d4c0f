// Follows a request for each rule of an Ingress or a route, hop by hop.
import type { Ingress } from '../../../kube/api/generated/types.ts';
import { INGRESSES } from '../../../kube/api/ingresses.ts';
import { type KubeObject, keyOf } from '../../../kube/api/objects.ts';
import type { Visit } from '../../../kube/network/routing/follow.ts';
import { attachmentsOf } from '../../../kube/network/routing/gateway/attachment.ts';
import { fitsHostname } from '../../../kube/network/routing/gateway/hostnames.ts';
import { listenerStates } from '../../../kube/network/routing/gateway/listeners.ts';
import { matchesOf } from '../../../kube/network/routing/gateway/matching.ts';
import { targetOf } from '../../../kube/network/routing/gateway/references.ts';
import {
  find,
  GATEWAYS,
  type Gateway,
  type GatewayListener,
  HTTP_ROUTES,
  type HttpRoute,
  listOf,
  type RouteMatch,
} from '../../../kube/network/routing/gateway/types.ts';
import { RequestError } from '../../errors.ts';
import { describeEndings, describeVisit, visitThrough } from '../../grader/routing/visit.ts';
import { findObject, hopLines, type Inquiry, indented, namesOf, type Subject } from './subject.ts';

const ANY_HOST = 'any.example';

const sampleHost = (pattern = ANY_HOST): string => pattern.replace('*', 'any');

/** Of a regular expression, only the plain start. */
const samplePath = (path = '/'): string => /^\/[\w\-./]*/.exec(path)?.[0] ?? '/';

function plainVisit(url: string): Visit {
  if (!/^https?:/.test(url) || !URL.canParse(url))
    throw new RequestError(`"${url}" is not a URL such as http://shop.example/cart`);
  return { url: new URL(url), method: 'GET', headers: {} };
}

/** A URL after the name takes the place of the samples. */
function tell({ world, operands: [, url] }: Inquiry, through: KubeObject, samples: readonly Visit[]): string[] {
  return (url ? [plainVisit(url)] : samples).flatMap((visit) => {
    const { trace, endings } = visitThrough(world, through, visit);
    return [`${describeVisit(visit)} ${describeEndings(endings)}.`, ...indented(hopLines(trace))];
  });
}

function ingressSamples({ spec }: Ingress): Visit[] {
  const samples = (spec.rules ?? []).flatMap(({ host, http }) => {
    const origin = `${host && spec.tls ? 'https' : 'http'}://${sampleHost(host)}`;
    return (http?.paths ?? [{ path: '/' }]).map(({ path }) => origin + samplePath(path));
  });
  return (samples.length > 0 ? samples : [`http://${ANY_HOST}/`]).map(plainVisit);
}

function routeSample({ spec }: HttpRoute, { protocol, port, hostname }: GatewayListener, match: RouteMatch): Visit {
  const host = sampleHost(spec.hostnames?.find((name) => fitsHostname(hostname, name)) ?? hostname);
  const { url } = plainVisit(`${protocol.toLowerCase()}://${host}:${port}${samplePath(match.path.value)}`);
  for (const { name, value } of match.queryParams ?? []) url.searchParams.set(name, value);
  const headers = Object.fromEntries(match.headers?.map(({ name, value }) => [name.toLowerCase(), value]) ?? []);
  return { url, method: match.method ?? 'GET', headers };
}

function explainAt(inquiry: Inquiry, gateway: Gateway, route: HttpRoute): string[] {
  const { view } = inquiry.world;
  const matches = route.spec.rules.flatMap(matchesOf);
  return attachmentsOf(view, gateway, listenerStates(view, gateway), route).flatMap(({ problem, listeners }) => {
    const pair = `HTTPRoute ${keyOf(route.metadata)} to Gateway ${keyOf(gateway.metadata)}`;
    if (problem) return [`✗ Nothing attaches ${pair}: ${problem.reason}. ${problem.message}.`];
    return tell(
      inquiry,
      gateway,
      listeners.flatMap(({ listener }) => matches.map((match) => routeSample(route, listener, match))),
    );
  });
}

function required<T>(found: T | undefined): T {
  if (!found) throw new RequestError('it has no spec');
  return found;
}

export const ingress: Subject = {
  names: namesOf(INGRESSES),
  usage: 'ingress NAME [URL]',
  summary: 'where requests for its rules end up, hop by hop',
  explain(inquiry): string[] {
    const object = findObject(INGRESSES, inquiry);
    return tell(inquiry, object, ingressSamples(object));
  },
};

export const httpRoute: Subject = {
  names: ['httproute', 'httproutes'],
  usage: 'httproute NAME [URL]',
  summary: 'whether it is attached, and where its requests end up',
  explain(inquiry): string[] {
    const { view } = inquiry.world;
    const route = required(find(view, HTTP_ROUTES, findObject(HTTP_ROUTES, inquiry).metadata));
    const parents = new Map(
      route.spec.parentRefs?.map((parent) => targetOf(route, parent)).map((ref) => [keyOf(ref), ref]),
    );
    if (parents.size === 0) return ['✗ It has no parentRefs, so it is attached to no Gateway.'];
    return [...parents].flatMap(([key, ref]) => {
      const parent = find(view, GATEWAYS, ref);
      if (parent) return explainAt(inquiry, parent, route);
      return [`✗ There is no Gateway ${key}. An entry of parentRefs without a namespace means the route's own.`];
    });
  },
};

export const gateway: Subject = {
  names: ['gateway', 'gateways', 'gtw'],
  usage: 'gateway NAME [URL]',
  summary: 'whether its listeners work, and where its routes lead',
  explain(inquiry): string[] {
    const { view } = inquiry.world;
    const object = required(find(view, GATEWAYS, findObject(GATEWAYS, inquiry).metadata));
    if (inquiry.operands.length > 1) return tell(inquiry, object, []);
    const listeners = listenerStates(view, object).map(({ listener: { name, protocol, port, hostname }, broken }) =>
      broken
        ? `✗ Listener ${name} is not valid: ${broken.message}.`
        : `✓ Listener ${name} is for ${protocol} on port ${port}, and ${hostname ?? 'any host'}.`,
    );
    const routes = listOf(view, HTTP_ROUTES).flatMap((route) => explainAt(inquiry, object, route));
    return [...listeners, ...(routes.length > 0 ? routes : ['✗ No HTTPRoute names it in its parentRefs.'])];
  },
};
