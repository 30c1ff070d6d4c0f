import { getKey } from '../../../../../base/json.ts';
import readDescriptions from './descriptions.data.ts';

/** The text of a type with the given OpenAPI name, or of one of its fields. */
export type Descriptions = (type: string, field?: string) => string | undefined;

let types: Record<string, Record<string, string>> | undefined;

export async function loadDescriptions(): Promise<Descriptions> {
  types ??= readDescriptions();
  return (type, field = '') => getKey(getKey(types, type.replace(/\W/g, '').toLowerCase()), field);
}
