import { minBy } from 'es-toolkit';
import * as z from 'zod';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { parseYamlDocuments, YamlError } from '../../../base/yaml/read.ts';
import { formatDifferences } from '../objects/difference-text.ts';
import { differences, patternSchema } from '../objects/pattern.ts';
import { formatPattern } from '../objects/pattern-text.ts';
import { defineProbe, Missing, type Observation } from '../probe.ts';
import { describeFile, fileFields, requireFile } from './machine-file.ts';

/** `kubectl get` wraps what it finds in a List, unless it is asked for one object by name. */
function withItems(document: unknown): unknown[] {
  const isList = isObject(document) && document.kind === 'List';
  return isList && Array.isArray(document.items) ? [document, ...document.items] : [document];
}

function documentsOf(text: string): unknown[] {
  try {
    return parseYamlDocuments(text).flatMap(withItems);
  } catch (error) {
    if (error instanceof YamlError) throw new Missing(`it is not YAML: ${error.message}`);
    throw error;
  }
}

/** Of the documents that do not fit, it reports on the nearest, looking among those of the wanted kind first. */
export function findDocument(text: string, pattern: JsonObject): Observation {
  const documents = documentsOf(text);
  const ofKind = documents.filter((each) => isObject(each) && pattern.kind !== undefined && each.kind === pattern.kind);
  const attempts = (ofKind.length > 0 ? ofKind : documents).map((each) => differences(pattern, each));
  const nearest = minBy(attempts, ({ length }) => length);
  if (!nearest) return { passed: false, found: 'the file is empty' };
  return { passed: nearest.length === 0, found: formatDifferences(nearest) || formatPattern(pattern) };
}

export const document = defineProbe({
  name: 'document',
  summary: 'A YAML or JSON file has a document with these fields, by meaning and not by spelling.',
  schema: z.strictObject({ ...fileFields, has: patternSchema }),
  wanted: (args) => `${describeFile(args)} with ${formatPattern(args.has)}`,
  observe: (args, scene) => findDocument(requireFile(args, scene), args.has),
});
