import { gunzipSync } from 'node:zlib';
import { getKey } from '../../../../../base/json.ts';

/** The text of a type with the given OpenAPI name, or of one of its fields. */
export type Descriptions = (type: string, field?: string) => string | undefined;

export async function loadDescriptions(): Promise<Descriptions> {
  const { packed } = await import('virtual:api-descriptions');
  const types: Record<string, Record<string, string>> = JSON.parse(
    gunzipSync(Buffer.from(packed, 'base64')).toString(),
  );
  return (type, field = '') => getKey(getKey(types, type.replace(/\W/g, '').toLowerCase()), field);
}
