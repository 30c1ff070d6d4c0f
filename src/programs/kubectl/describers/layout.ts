// A description is a list of lines, in which a tab separates what is lined up at the end.

import { sortedEntries } from '../../../base/go-format.ts';
import type { Client } from '../../../kube/api/client.ts';
import { isApiError } from '../../../kube/api/errors.ts';
import type { ObjectMeta } from '../../../kube/api/generated/types.ts';
import {
  controllerOf,
  type KubeObject,
  LAST_APPLIED,
  type ObjectOf,
  type ResourceKey,
} from '../../../kube/api/objects.ts';
import type { ListOptions } from '../../../kube/api/request.ts';
import type { Release } from '../../../releases/index.ts';
import { NONE } from '../printers/columns/column.ts';

export { NONE, UNSET } from '../printers/columns/column.ts';

export type Lines = string[];

export interface DescribeContext {
  client: Client;
  now: number;
  showEvents: boolean;
  /** That of kubectl. */
  release: Release;
}

export type Describer<T> = (object: T, context: DescribeContext) => Lines;

type Value = string | number | boolean | undefined;

const LONGEST_ANNOTATION = 140;

/** A `Name:  value` line for each value that is not undefined. */
export function fields(values: Record<string, Value>): Lines {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `${name}:\t${value}`));
}

export function indent(lines: Lines, margin = '  '): Lines {
  return lines.map((line) => margin + line);
}

/** A heading with lines below it; nothing where there are no lines. */
export function section(title: string, lines: Lines): Lines {
  return lines.length > 0 ? [`${title}:`, ...indent(lines)] : [];
}

export function sectionOrNone(title: string, lines: Lines): Lines {
  return lines.length > 0 ? section(title, lines) : [`${title}:\t${NONE}`];
}

/** A field with one value to a line. */
export function listField(title: string, values: readonly string[]): Lines {
  const [first = NONE, ...rest] = values;
  return [`${title}:\t${first}`, ...rest.map((value) => `\t${value}`)];
}

/** Rows under underlined headers; nothing where there are no rows. */
export function table(headers: string[], rows: Value[][], shortestRule = 0): Lines {
  if (rows.length === 0) return [];
  return [headers, headers.map((header) => '-'.repeat(Math.max(header.length, shortestRule))), ...rows].map((cells) =>
    cells.join('\t'),
  );
}

export function pairsField(title: string, pairs: Record<string, string> | undefined): Lines {
  return listField(
    title,
    sortedEntries(pairs).map(([key, value]) => `${key}=${value}`),
  );
}

function annotationLines([key, value]: [string, string]): Lines {
  const text = value.replace(/\n$/, '');
  if (key.length + text.length + 2 <= LONGEST_ANNOTATION && !text.includes('\n')) return [`${key}: ${text}`];
  const room = LONGEST_ANNOTATION - 2;
  return [`${key}:`, ...text.split('\n').map((line) => `  ${line.length > room ? `${line.slice(0, room)}...` : line}`)];
}

export function annotationsField(annotations: Record<string, string> | undefined): Lines {
  const shown = sortedEntries(annotations).filter(([key]) => key !== LAST_APPLIED);
  return listField('Annotations', shown.flatMap(annotationLines));
}

export function labelsAndAnnotations({ labels, annotations }: ObjectMeta): Lines {
  return [...pairsField('Labels', labels), ...annotationsField(annotations)];
}

export function identity({ name, namespace }: ObjectMeta): Lines {
  return fields({ Name: name, Namespace: namespace });
}

/** How most descriptions begin. */
export function heading(metadata: ObjectMeta): Lines {
  return [...identity(metadata), ...labelsAndAnnotations(metadata)];
}

export function controlledByField(object: KubeObject): Lines {
  const owner = controllerOf(object);
  return owner ? fields({ 'Controlled By': `${owner.kind}/${owner.name}` }) : [];
}

/** Such as `Fri, 02 Jan 2026 03:04:05 +0000`. */
export function longTime(timestamp: string | null | undefined): string {
  return new Date(timestamp ?? '0001-01-01T00:00:00Z').toUTCString().replace('GMT', '+0000');
}

/** Related objects only add to a description, so it goes on without those that the user may not list. */
export function listRelated<Key extends ResourceKey>(
  { client }: DescribeContext,
  resource: Key,
  namespace: string | undefined,
  options?: ListOptions,
): readonly ObjectOf<Key>[] | undefined {
  try {
    return client.list(resource, namespace, options);
  } catch (error) {
    if (isApiError(error, 'Forbidden')) return undefined;
    throw error;
  }
}
