import * as z from 'zod';
import { getKey, isObject, type JsonObject } from '../../../base/json.ts';
import { compareQuantities, parseQuantity } from '../../../base/quantity.ts';
import { expressionOf } from '../expression.ts';
import { isEmpty, type KeyPath, type NamedPorts, sameMeaning } from './meaning.ts';

export interface Difference {
  path: KeyPath;
  wanted: unknown;
  found: unknown;
}

interface Place {
  path: KeyPath;
  ports: NamedPorts;
}

/** The only lists in which order is meaning. */
const ORDERED_LISTS = ['command', 'args'];
const CONTAINER_LISTS = ['containers', 'initContainers'];

const fits = (pattern: unknown, found: unknown, place: Place): boolean => compare(pattern, found, place).length === 0;
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function orderOf(found: unknown, bound: unknown): number {
  return parseQuantity(String(found ?? 0)) ? compareQuantities(String(found ?? 0), String(bound)) : Number.NaN;
}

const OPERATORS: Record<string, (operand: unknown, found: unknown, place: Place) => boolean> = {
  $anyOf: (patterns, found, place) => itemsOf(patterns).some((pattern) => fits(pattern, found, place)),
  $not: (pattern, found, place) => !fits(pattern, found, place),
  $present: (present, found) => (found !== undefined) === present,
  $matches: (expression, found) => found !== undefined && expressionOf(String(expression)).test(String(found)),
  $atLeast: (bound, found) => orderOf(found, bound) >= 0,
  $atMost: (bound, found) => found !== undefined && orderOf(found, bound) <= 0,
  $every: (pattern, found, place) => itemsOf(found).every((item) => fits(pattern, item, place)),
  $exactly: (pattern, found, place) =>
    Object.keys(pattern ?? {}).length === Object.keys(found ?? {}).length && fits(pattern, found, place),
};

function unknownOperators(pattern: unknown): string[] {
  if (typeof pattern !== 'object' || pattern === null) return [];
  return Object.entries(pattern).flatMap(([key, value]) =>
    key.startsWith('$') && !getKey(OPERATORS, key) ? [key] : unknownOperators(value),
  );
}

/** A part of an object, written as in a manifest. */
export const patternSchema = z
  .record(z.string(), z.unknown())
  .refine(
    (pattern) => unknownOperators(pattern).length === 0,
    `the operators are ${Object.keys(OPERATORS).join(', ')}`,
  );

/** A native sidecar is one of the Pod's containers, wherever it is declared. */
function containersOf({ containers, initContainers }: JsonObject): unknown {
  if (!Array.isArray(containers)) return containers;
  const sidecars = itemsOf(initContainers).filter((item) => isObject(item) && item.restartPolicy === 'Always');
  return [...containers, ...sidecars];
}

/** A container requests its limit where it states no request. Only a Pod shows that, and not its template. */
function requestsOf({ requests, limits }: JsonObject): unknown {
  return isObject(limits) ? { ...limits, ...(isObject(requests) ? requests : {}) } : requests;
}

function fieldOf(found: unknown, key: string, path: KeyPath): unknown {
  if (!isObject(found)) return undefined;
  if (key === 'containers') return containersOf(found);
  if (key === 'requests' && CONTAINER_LISTS.includes(path.at(-2) ?? '')) return requestsOf(found);
  return getKey(found, key);
}

function compareFields(pattern: JsonObject, found: unknown, place: Place): Difference[] {
  const { path } = place;
  if (isEmpty(pattern)) return isObject(found) ? [] : [{ path, wanted: pattern, found }];
  return Object.entries(pattern).flatMap(([key, wanted]) => {
    const operator = getKey(OPERATORS, key);
    if (!operator) return compare(wanted, fieldOf(found, key, path), { ...place, path: [...path, key] });
    return operator(wanted, found, place) ? [] : [{ path, wanted: { [key]: wanted }, found }];
  });
}

/** The patterns left over when each is given an item of its own, moving earlier ones aside where that helps. */
function unmatched(patterns: unknown[], items: unknown[], place: Place): unknown[] {
  const holders = new Map<number, unknown>();
  const assign = (pattern: unknown, tried: Set<number>): boolean =>
    items.some((item, index) => {
      if (tried.has(index) || !fits(pattern, item, place)) return false;
      tried.add(index);
      if (holders.has(index) && !assign(holders.get(index), tried)) return false;
      holders.set(index, pattern);
      return true;
    });
  return patterns.filter((pattern) => !assign(pattern, new Set()));
}

function compareList(patterns: unknown[], found: unknown, place: Place): Difference[] {
  const items = itemsOf(found);
  const whole = [{ path: place.path, wanted: patterns, found }];
  if (patterns.length === 0 || ORDERED_LISTS.includes(place.path.at(-1) ?? '')) {
    const same = patterns.length === items.length && patterns.every((each, index) => fits(each, items[index], place));
    return same ? [] : whole;
  }
  return unmatched(patterns, items, place).flatMap((pattern) => {
    // The item that differs least is most likely the one that was meant.
    const attempts = items.map((item) => compare(pattern, item, place)).filter(({ length }) => length > 0);
    const nearest = attempts.sort((a, b) => a.length - b.length)[0];
    return isObject(pattern) && nearest ? nearest : whole;
  });
}

function compare(pattern: unknown, found: unknown, place: Place): Difference[] {
  if (Array.isArray(pattern)) return compareList(pattern, found, place);
  if (isObject(pattern)) return compareFields(pattern, found, place);
  return scalarFits(pattern, found, place) ? [] : [{ path: place.path, wanted: pattern, found }];
}

function scalarFits(pattern: unknown, found: unknown, { path, ports }: Place): boolean {
  if (pattern === null) return isEmpty(found) && found !== false;
  if (found === undefined) {
    // A label with an empty value is still a label, and a security switch that is not set is not off.
    const mustBeStated = path.at(-2) === 'labels' || /^(allowPrivilegeEscalation|automount)/.test(path.at(-1) ?? '');
    return !mustBeStated && (isEmpty(pattern) || (pattern === 0 && path[0] === 'status'));
  }
  return typeof found !== 'object' && sameMeaning(String(pattern), String(found), path, ports);
}

/** Where an object departs from a pattern. Fields and list items that the pattern leaves out are free. */
export function differences(pattern: unknown, found: unknown, ports: NamedPorts = new Map()): Difference[] {
  return compare(pattern, found, { path: [], ports });
}
