import { findResults, renderJsonPath } from '../../../../base/jsonpath/evaluate.ts';
import { JsonPathError, parseJsonPath } from '../../../../base/jsonpath/parse.ts';
import type { Client } from '../../../../kube/api/client.ts';
import { isApiError } from '../../../../kube/api/errors.ts';
import type { CustomResourceColumnDefinition, CustomResourceDefinition } from '../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { BUILT_IN_TYPES, type ResourceType } from '../../../../kube/api/resource-types.ts';
import { AGE, ageOf, type Column, NAME } from './column.ts';

/** The definition of a custom resource; nothing for a built-in one, or where the user may not read it. */
export function findDefinition(client: Client, type: ResourceType): CustomResourceDefinition | undefined {
  if (BUILT_IN_TYPES.some(({ key }) => key === type.key)) return undefined;
  try {
    return client.find('customresourcedefinitions.apiextensions.k8s.io', { name: type.key });
  } catch (error) {
    if (isApiError(error, 'Forbidden')) return undefined;
    throw error;
  }
}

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
