import { humanAge } from '../../../../base/duration.ts';
import { formatLabels, formatSelector, type Labels } from '../../../../base/labels.ts';
import type { LabelSelector } from '../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import type { Release } from '../../../../releases/index.ts';

export const NONE = '<none>';
export const UNSET = '<unset>';
export const UNKNOWN = '<unknown>';

type Cell = string | number | boolean | undefined;

export interface Column<T = KubeObject> {
  header: string;
  /** Shown only by `-o wide`. */
  wideOnly: boolean;
  cell: (object: T, now: number) => Cell;
}

/** Columns that depend on the API server's release, or on the other rows. */
export type ColumnsFor<T> = (release: Release, rows: readonly T[]) => Column<T>[];

export function column<T = KubeObject>(header: string, cell: Column<T>['cell']): Column<T> {
  return { header, wideOnly: false, cell };
}

export function wide<T>(header: string, cell: Column<T>['cell']): Column<T> {
  return { header, wideOnly: true, cell };
}

export function ageOf(timestamp: string | undefined, now: number): string {
  return timestamp ? humanAge(now - Date.parse(timestamp)) : UNKNOWN;
}

export function labelsText(labels: Labels | undefined): string {
  return formatLabels(labels) || NONE;
}

export function selectorText(selector: LabelSelector | undefined): string {
  return formatSelector(selector) || NONE;
}

/** The first three of a list, and how many more there are. */
export function firstFew(items: readonly string[]): string {
  const shown = items.slice(0, 3).join(',');
  return items.length > 3 ? `${shown} + ${items.length - 3} more...` : shown;
}

export const NAME = column('NAME', ({ metadata }) => metadata.name);
export const AGE = column('AGE', ({ metadata }, now) => ageOf(metadata.creationTimestamp, now));
export const CREATED_AT = column('CREATED AT', ({ metadata }) => metadata.creationTimestamp);
