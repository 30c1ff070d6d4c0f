// The controller merges the rules of all its Ingresses into one site for each host, as nginx has one server block.
import type { HTTPIngressPath, Ingress } from '../../../api/generated/types.ts';
import { compilePattern } from '../../../apiserver/kinds/custom/value-validation.ts';
import { hasPathPrefix } from '../router.ts';
import { annotation } from './annotations.ts';

export interface Location extends HTTPIngressPath {
  path: string;
  ingress: Ingress;
}

export interface Site {
  /** As the rules write it; undefined for the site that takes all other hosts. */
  host: string | undefined;
  ingresses: Ingress[];
  locations: Location[];
}

/** The hosts of rules that fit, the best first. A wildcard stands for exactly one label. */
export function hostPatternsFor(host: string): string[] {
  return [host, host.replace(/^[^.]+/, '*')];
}

export function hasRuleFor({ spec }: Ingress, host: string | undefined): boolean {
  return spec.rules?.some((rule) => rule.host === host) ?? false;
}

export function locationsOf(ingress: Ingress, host: string | undefined): Location[] {
  const rules = ingress.spec.rules?.filter((rule) => rule.host === host) ?? [];
  return rules
    .flatMap(({ http }) => http?.paths ?? [])
    .map((entry) => ({ ...entry, path: entry.path ?? '/', ingress }));
}

/** A host that has a site of its own never falls back on the rules without a host. */
export function siteFor(served: readonly Ingress[], requested: string): Site {
  const host = hostPatternsFor(requested).find((pattern) => served.some((ingress) => hasRuleFor(ingress, pattern)));
  const ingresses = served.filter((ingress) => hasRuleFor(ingress, host));
  return { host, ingresses, locations: ingresses.flatMap((ingress) => locationsOf(ingress, host)) };
}

function fits({ path, pathType }: Location, requested: string): boolean {
  if (pathType === 'Exact') return requested === path;
  return pathType === 'Prefix' ? hasPathPrefix(requested, path) : requested.startsWith(path);
}

const asExpression = ({ path }: Location, requested: string): string[] | undefined =>
  compilePattern(`(?i)^${path}`)?.exec(requested);

/** One Ingress that rewrites turns every path of its host into a regular expression, whatever its type. */
export function locationFor({ ingresses, locations }: Site, path: string): Location | undefined {
  const longestFirst = locations.toSorted((a, b) => b.path.length - a.path.length);
  if (ingresses.some((each) => annotation(each, 'rewrite-target') || annotation(each, 'use-regex') === 'true')) {
    return longestFirst.find((location) => asExpression(location, path));
  }
  const fitting = longestFirst.filter((location) => fits(location, path));
  return fitting.find(({ pathType }) => pathType === 'Exact') ?? fitting[0];
}

/** The target replaces the whole path, so what is to be kept must be captured. */
export function rewrittenPath(location: Location, path: string): string {
  const target = annotation(location.ingress, 'rewrite-target');
  if (!target || target === location.path) return path;
  const groups = asExpression(location, path);
  return target.replace(/\$(\d)/g, (_, index) => groups?.[Number(index)] ?? '');
}
