// Every world writes and reads the same few files, which would be much of the cost of making one.
import { clone, deepFreeze } from '../json.ts';
import { Memo } from '../memo.ts';
import { parseYaml } from './read.ts';
import { toYaml } from './write.ts';

const valuesByText = new Memo<unknown>(256);
const textsByJson = new Memo<string>(256);

/** As `parseYaml`, but the result is frozen. */
export function parseYamlCached(text: string): unknown {
  return valuesByText.recall(text, () => deepFreeze(parseYaml(text)));
}

/** As `toYaml`; `parseYamlCached` then knows the text without parsing it. */
export function toYamlCached(value: object): string {
  const json = JSON.stringify(value);
  const text = textsByJson.recall(json, () => toYaml(clone(value)));
  valuesByText.recall(text, () => deepFreeze(JSON.parse(json)));
  return text;
}
