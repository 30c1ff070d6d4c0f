import type { HttpRequest } from '../../../api/node-agent.ts';
import { type Answer, type Arrival, splitPath } from '../router.ts';
import type { HeaderModifier, PathModifier, Redirect, RouteFilter, RouteMatch } from './types.ts';

type Headers = HttpRequest['headers'];

const USUAL_PORTS = new Map([
  ['http', 80],
  ['https', 443],
]);

function modifiedHeaders(original: Headers, { set = [], add = [], remove = [] }: HeaderModifier = {}): Headers {
  const headers = new Map(Object.entries(original));
  for (const { name, value } of set) headers.set(name.toLowerCase(), value);
  for (const { name, value } of add) {
    const earlier = headers.get(name.toLowerCase());
    headers.set(name.toLowerCase(), earlier ? `${earlier},${value}` : value);
  }
  for (const name of remove) headers.delete(name.toLowerCase());
  return Object.fromEntries(headers);
}

function modifiedPath(target: string, match: RouteMatch, modifier: PathModifier | undefined): string {
  if (!modifier) return target;
  const { path, query } = splitPath(target);
  const trimmed = (prefix = ''): string => prefix.replace(/\/$/, '');
  const rest = path.slice(trimmed(match.path.value).length);
  return ((modifier.replaceFullPath ?? trimmed(modifier.replacePrefixMatch) + rest) || '/') + query;
}

export function redirected(arrival: Arrival, match: RouteMatch, redirect: Redirect): Answer {
  const { scheme = arrival.scheme, hostname = arrival.host, statusCode } = redirect;
  const port = redirect.port ?? (redirect.scheme ? USUAL_PORTS.get(scheme) : arrival.port);
  const authority = port === USUAL_PORTS.get(scheme) ? hostname : `${hostname}:${port}`;
  return {
    status: statusCode,
    location: `${scheme}://${authority}${modifiedPath(arrival.path, match, redirect.path)}`,
  };
}

export function filteredRequest(arrival: Arrival, match: RouteMatch, filters: readonly RouteFilter[]): HttpRequest {
  let { path, headers } = arrival;
  for (const { urlRewrite, requestHeaderModifier } of filters) {
    if (urlRewrite?.path) path = modifiedPath(arrival.path, match, urlRewrite.path);
    if (urlRewrite?.hostname) headers = { ...headers, host: urlRewrite.hostname };
    headers = modifiedHeaders(headers, requestHeaderModifier);
  }
  return { ...arrival, path, headers };
}

export function filteredResponse(headers: Headers, filters: readonly RouteFilter[]): Headers {
  return filters.reduce((edited, filter) => modifiedHeaders(edited, filter.responseHeaderModifier), headers);
}
