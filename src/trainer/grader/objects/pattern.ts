import * as z from 'zod';
import { getKey, isObject, type JsonObject } from '../../../base/json.ts';
import { compareQuantities, parseQuantity } from '../../../base/quantity.ts';
import { likelyTypo } from '../../wording.ts';
import { expressionOf } from '../expression.ts';
import { isEmpty, type KeyPath, type NamedPorts, sameMeaning } from './meaning.ts';

export interface Difference {
  path: KeyPath;
  wanted: unknown;
  found: unknown;
  /** The innermost list item on the path that has a name, and how many keys of the path lead to its list. */
  item?: { name: string; depth: number };
  /** The start of the path, where all below it is missing. */
  unset?: KeyPath;
  /** Where there is no value to set beside the wanted one. */
  fault?: 'no such item' | 'not a sidecar';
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

/** A condition's type is its name. */
function nameOf(item: unknown, list: KeyPath = []): string | undefined {
  const name = isObject(item) ? getKey(item, list.at(-1) === 'conditions' ? 'type' : 'name') : undefined;
  return typeof name === 'string' ? name : undefined;
}

/** A container that is missing may be there, as a plain init container. */
function asSidecarSlip(slip: Difference, spec: unknown): Difference {
  const name = slip.fault && !slip.item ? nameOf(slip.wanted) : undefined;
  const isInit = name && isObject(spec) && itemsOf(spec.initContainers).some((item) => nameOf(item) === name);
  return isInit ? { ...slip, found: name, fault: 'not a sidecar' } : slip;
}

function slipsOfItem(pattern: unknown, item: unknown, place: Place): Difference[] {
  const name = nameOf(item, place.path);
  const slips = compare(pattern, item, place);
  return name ? slips.map((slip) => ({ item: { name, depth: place.path.length }, ...slip })) : slips;
}

/** Points into a list of objects that an operator refuses, since the whole list is too long to show. */
function slipsWithin(operator: string, operand: unknown, found: unknown, place: Place): Difference[] {
  if (operator === '$every') return itemsOf(found).flatMap((item) => slipsOfItem(operand, item, place));
  return operator === '$exactly' && itemsOf(operand).some(isObject) ? compare(operand, found, place) : [];
}

function compareField(key: string, wanted: unknown, holder: unknown, place: Place): Difference[] {
  const path = [...place.path, key];
  const found = fieldOf(holder, key, place.path);
  const slips = compare(wanted, found, { ...place, path });
  if (key === 'containers') return slips.map((slip) => asSidecarSlip(slip, holder));
  return found === undefined && slips.length > 1 ? slips.map((slip) => ({ ...slip, unset: path })) : slips;
}

function compareFields(pattern: JsonObject, found: unknown, place: Place): Difference[] {
  const { path } = place;
  if (isEmpty(pattern)) return isObject(found) ? [] : [{ path, wanted: pattern, found }];
  return Object.entries(pattern).flatMap(([key, wanted]) => {
    const operator = getKey(OPERATORS, key);
    if (!operator) return compareField(key, wanted, found, place);
    if (operator(wanted, found, place)) return [];
    const inner = slipsWithin(key, wanted, found, place);
    return inner.length > 0 ? inner : [{ path, wanted: { [key]: wanted }, found }];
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

/** The item of that name; or else one with a typo in its name, or with all else right. */
function itemsMeantBy(pattern: JsonObject, items: unknown[], place: Place): unknown[] {
  const name = nameOf(pattern, place.path);
  if (name === undefined) return items;
  const { name: _, ...others } = pattern;
  const namesakes = items.filter((item) => nameOf(item, place.path) === name);
  if (namesakes.length > 0) return namesakes;
  return items.filter(
    (item) => likelyTypo(name, [nameOf(item) ?? '']) || (!isEmpty(others) && fits(others, item, place)),
  );
}

/** The item that differs least is most likely the one that was meant. */
function nearestSlips(pattern: JsonObject, items: unknown[], place: Place): Difference[] {
  const [nearest] = itemsMeantBy(pattern, items, place)
    .map((item) => slipsOfItem(pattern, item, place))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length);
  return nearest ?? [{ path: place.path, wanted: pattern, found: undefined, fault: 'no such item' }];
}

function compareList(patterns: unknown[], found: unknown, place: Place): Difference[] {
  const items = itemsOf(found);
  const whole = [{ path: place.path, wanted: patterns, found }];
  if (patterns.length === 0 || ORDERED_LISTS.includes(place.path.at(-1) ?? '')) {
    const same = patterns.length === items.length && patterns.every((each, index) => fits(each, items[index], place));
    return same ? [] : whole;
  }
  // An item that is right for another pattern is not to blame for this one.
  const spare = items.filter((item) => !patterns.some((pattern) => fits(pattern, item, place)));
  return unmatched(patterns, items, place).flatMap((pattern) =>
    isObject(pattern) ? nearestSlips(pattern, spare, place) : whole,
  );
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
