import { findResults, renderJsonPath } from '../../../../base/jsonpath/evaluate.ts';
import { JsonPathError, parseJsonPath } from '../../../../base/jsonpath/parse.ts';
import type { CustomResourceColumnDefinition, CustomResourceDefinition } from '../../../../kube/api/generated/types.ts';
import { hasCondition, type KubeObject } from '../../../../kube/api/objects.ts';
import { AGE, ageOf, type Column, type ColumnsFor, CREATED_AT, column, NAME, wide } from './column.ts';

/** A value of another type than the column's shows as an empty cell. */
function cellOf({ jsonPath, type }: CustomResourceColumnDefinition, object: KubeObject, now: number): string {
  const value = findResults(parseJsonPath(`{${jsonPath}}`), object)[0]?.[0];
  if (value === undefined || value === null) return '';
  if (type === 'string') return renderJsonPath(parseJsonPath('{@}'), value);
  if (type === 'date' && typeof value === 'string') {
    return Number.isNaN(Date.parse(value)) ? '<invalid>' : ageOf(value, now);
  }
  if (type === 'integer' && typeof value === 'number') return String(Math.trunc(value));
  return typeof value === type ? String(value) : '';
}

function printerColumn(declared: CustomResourceColumnDefinition): Column {
  return {
    header: declared.name.toUpperCase(),
    wideOnly: (declared.priority ?? 0) > 0,
    cell(object, now): string {
      try {
        return cellOf(declared, object, now);
      } catch (error) {
        if (error instanceof JsonPathError) return '';
        throw error;
      }
    },
  };
}

export function customResourceColumns(definition: CustomResourceDefinition | undefined, version: string): Column[] {
  const declared = definition?.spec.versions.find(({ name }) => name === version)?.additionalPrinterColumns;
  return [NAME, ...(declared?.length ? declared.map(printerColumn) : [AGE])];
}

function servedVersions({ spec }: CustomResourceDefinition): string {
  const served = spec.versions.filter((version) => version.served);
  return served
    .map(({ name, storage }) => (storage ? `${name}(storage)` : name))
    .sort()
    .join(',');
}

export const definitionColumns: ColumnsFor<CustomResourceDefinition> = (release) => {
  if (!release.has('definitionTableColumns')) return [NAME, CREATED_AT];
  return [
    NAME,
    column('SCOPE', ({ spec }) => spec.scope),
    column('VERSIONS', servedVersions),
    CREATED_AT,
    wide('GROUP', ({ spec }) => spec.group),
    wide('KIND', ({ spec }) => spec.names.kind),
    wide('SHORTNAMES', ({ spec }) => spec.names.shortNames?.join(',')),
    wide('ESTABLISHED', ({ status }) => hasCondition(status, 'Established')),
  ];
};
