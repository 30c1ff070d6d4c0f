import { getKey } from '../../../../base/json.ts';
import { compareRanks } from '../../../../base/ranks.ts';
import { compilePattern } from '../../../apiserver/kinds/custom/value-validation.ts';
import { oldestFirst } from '../../../controllers/common/age.ts';
import { type Arrival, hasPathPrefix, splitPath } from '../router.ts';
import { fitsHostname, specificityOf } from './hostnames.ts';
import type { HttpRoute, RouteMatch, RouteRule } from './types.ts';

export interface Hit {
  route: HttpRoute;
  rule: RouteRule;
  match: RouteMatch;
}

/** Where a regular expression ranks is left to the controller; this one tries it before prefixes. */
const PATH_TYPES_BY_RANK = ['PathPrefix', 'RegularExpression', 'Exact'];

function fitsValue({ type, value }: { type: string; value: string }, found: string | null | undefined): boolean {
  if (typeof found !== 'string') return false;
  if (type === 'RegularExpression') return compilePattern(`^(?:${value})$`)?.test(found) ?? false;
  return type === 'PathPrefix' ? hasPathPrefix(found, value) : found === value;
}

function fits({ path, method, headers = [], queryParams = [] }: RouteMatch, arrival: Arrival): boolean {
  const requested = splitPath(arrival.path);
  const query = new URLSearchParams(requested.query);
  return (
    fitsValue(path, requested.path) &&
    (method ?? arrival.method) === arrival.method &&
    headers.every((header) => fitsValue(header, getKey(arrival.headers, header.name.toLowerCase()))) &&
    queryParams.every((parameter) => fitsValue(parameter, query.get(parameter.name)))
  );
}

/** The route's hostnames that fit; a route without any has the listener's. */
export function hostnamesFitting({ spec }: HttpRoute, host: string, listenerHostname = ''): string[] {
  return spec.hostnames?.length ? spec.hostnames.filter((name) => fitsHostname(name, host)) : [listenerHostname];
}

/** The criteria of the specification, the weightiest first. */
function ranksOf({ path, method, headers = [], queryParams = [] }: RouteMatch): number[] {
  return [PATH_TYPES_BY_RANK.indexOf(path.type), path.value.length, method ? 1 : 0, headers.length, queryParams.length];
}

/** A tie goes to the oldest route, then to the first by namespace and name, then to its first rule. */
export function bestHit(routes: readonly HttpRoute[], arrival: Arrival, listenerHostname?: string): Hit | undefined {
  const hits = oldestFirst(routes).flatMap((route) => {
    const hostnames = hostnamesFitting(route, arrival.host, listenerHostname);
    if (hostnames.length === 0) return [];
    const hostRank = Math.max(...hostnames.map((name) => specificityOf(name)));
    return route.spec.rules.flatMap((rule) =>
      matchesOf(rule)
        .filter((match) => fits(match, arrival))
        .map((match) => ({ route, rule, match, ranks: [hostRank, ...ranksOf(match)] })),
    );
  });
  return hits.sort((a, b) => compareRanks(b.ranks, a.ranks))[0];
}

/** An empty list, which the schema's default does not replace, also means every request. */
export function matchesOf({ matches }: RouteRule): RouteMatch[] {
  return matches.length > 0 ? matches : [{ path: { type: 'PathPrefix', value: '/' } }];
}

export function describeMatch({ path, method, headers = [], queryParams = [] }: RouteMatch): string {
  return [
    `${path.type} ${path.value}`,
    ...(method ? [`method ${method}`] : []),
    ...headers.map(({ name, value }) => `header ${name}: ${value}`),
    ...queryParams.map(({ name, value }) => `query ${name}=${value}`),
  ].join(' and ');
}
