// Every world writes and reads the same few files, which would be most of the cost of making one. These caches only
// remember the results of pure functions, so no world can learn anything from another through them.
import { clone, deepFreeze } from '../json.ts';
import { parseYaml } from './read.ts';
import { toYaml } from './write.ts';

const MOST_ENTRIES = 64;
const valuesByText = new Map<string, unknown>();
const textsByJson = new Map<string, string>();

function recall<Value>(cache: Map<string, Value>, key: string, compute: () => Value): Value {
  const value = cache.get(key) ?? compute();
  cache.delete(key);
  cache.set(key, value);
  for (const oldest of cache.keys()) {
    if (cache.size <= MOST_ENTRIES) break;
    cache.delete(oldest);
  }
  return value;
}

/** As `parseYaml`, but the result is frozen. */
export function parseYamlCached(text: string): unknown {
  return recall(valuesByText, text, () => deepFreeze(parseYaml(text)));
}

/** As `toYaml`; `parseYamlCached` then knows the text without parsing it. */
export function toYamlCached(value: object): string {
  const json = JSON.stringify(value);
  const text = recall(textsByJson, json, () => toYaml(clone(value)));
  recall(valuesByText, text, () => deepFreeze(JSON.parse(json)));
  return text;
}
