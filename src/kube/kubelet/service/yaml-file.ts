import { isObject, type JsonObject } from '../../../base/json.ts';
import { parseYamlCached } from '../../../base/yaml/cached.ts';
import { YamlError } from '../../../base/yaml/read.ts';
import { StartError } from './start-error.ts';

/** The settings in a component's file. */
export function parseSettings(text: string): JsonObject {
  try {
    const value = parseYamlCached(text) ?? {};
    if (isObject(value)) return value;
    throw new StartError(
      "couldn't get version/kind; json parse error: json: cannot unmarshal string into Go value of type struct",
    );
  } catch (error) {
    throw error instanceof YamlError ? new StartError(error.message) : error;
  }
}

export function objectIn(parent: unknown, key: string): JsonObject {
  const value = isObject(parent) ? parent[key] : undefined;
  return isObject(value) ? value : {};
}

export function textIn(parent: JsonObject, key: string): string | undefined {
  const value = parent[key];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function listIn(parent: JsonObject, key: string): unknown[] {
  const value = parent[key];
  return Array.isArray(value) ? value : [];
}
