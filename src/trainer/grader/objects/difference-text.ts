import { isObject } from '../../../base/json.ts';
import { describeExpression } from '../expression-text.ts';
import type { Difference } from './pattern.ts';
import { describeItem, formatPattern, formatValue, isListOfObjects, isQuotable, itemNounOf } from './pattern-text.ts';

/** `spec.replicas`, or `image of container web`. */
function placeOf({ path, item }: Difference): string {
  if (!item) return path.join('.');
  const owner = `${itemNounOf(path.slice(0, item.depth))} ${item.name}`;
  return path.length > item.depth ? `${path.slice(item.depth).join('.')} of ${owner}` : owner;
}

function describeMissingItem({ path, wanted, item }: Difference): string {
  const owner = item ? `${itemNounOf(path.slice(0, item.depth))} ${item.name} has` : 'there is';
  const essentials = isObject(wanted) && typeof wanted.name === 'string' ? { name: wanted.name } : wanted;
  return `${owner} ${describeItem(isObject(essentials) ? essentials : {}, path).replace(/^an?/, 'no')}`;
}

/** A file's text is too long to show, so this says only what it lacks or should lack. */
function describeLongText(place: string, wanted: unknown): string {
  const { $matches, $not } = isObject(wanted) ? wanted : ({} as Record<string, unknown>);
  if ($matches) return `${place} has no ${describeExpression(String($matches))}`;
  if (isObject($not) && $not.$matches) return `${place} has ${describeExpression(String($not.$matches))}`;
  return `${place} does not have the wanted text`;
}

function describeDifference(difference: Difference): string {
  const { path, wanted, found, fault, item, unset } = difference;
  if (unset) return `${placeOf({ ...difference, path: unset })} is not set`;
  const place = placeOf(difference) || 'it';
  if (fault === 'no such item') return describeMissingItem(difference);
  if (fault === 'not a sidecar') {
    return `${found} is an init container without restartPolicy: Always, so it does not run beside the others`;
  }
  if (found === undefined) return `${place} is not set`;
  if (item && path.length === item.depth + 1 && path.at(-1) === 'name') {
    return `the ${itemNounOf(path.slice(0, -1))} is named ${found}, not ${formatValue(wanted)}`;
  }
  if (typeof found === 'string' && !isQuotable(found)) return describeLongText(place, wanted);
  if (isObject(wanted) && isListOfObjects(wanted.$not)) return `it has ${formatPattern(wanted.$not, path)}`;
  if (!isQuotable(found) && wanted === null) return `${place} is set, and should not be`;
  if (!isQuotable(found)) return `it does not have ${formatPattern(wanted, path)}`;
  const shown = `${place} is ${formatValue(found)}`;
  if (wanted === null || (isObject(wanted) && wanted.$present === false)) return `${shown}, and should not be set`;
  if (!isObject(wanted)) return `${shown}, not ${formatValue(wanted)}`;
  return isObject(found) ? shown : `${shown}, and should be ${formatValue(wanted)}`;
}

export function formatDifferences(found: readonly Difference[]): string {
  return [...new Set(found.map(describeDifference))].join('; ');
}
