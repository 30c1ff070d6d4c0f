import * as z from 'zod';
import { parseYamlDocuments, YamlError } from '../../../base/yaml/read.ts';
import { differences, patternSchema } from '../objects/pattern.ts';
import { formatDifferences, formatPattern } from '../objects/pattern-text.ts';
import { defineProbe, Missing } from '../probe.ts';
import { describeFile, fileFields, requireFile } from './machine-file.ts';

function documentsOf(text: string): unknown[] {
  try {
    return parseYamlDocuments(text);
  } catch (error) {
    if (error instanceof YamlError) throw new Missing(`it is not YAML: ${error.message}`);
    throw error;
  }
}

export const document = defineProbe({
  name: 'document',
  summary: 'A YAML or JSON file has a document with these fields, by meaning and not by spelling.',
  schema: z.strictObject({ ...fileFields, has: patternSchema }),
  wanted: (args) => `${describeFile(args)} with ${formatPattern(args.has)}`,
  observe(args, scene) {
    const attempts = documentsOf(requireFile(args, scene)).map((each) => differences(args.has, each));
    const [nearest] = attempts.sort((a, b) => a.length - b.length);
    if (!nearest) return { passed: false, found: 'an empty file' };
    return { passed: nearest.length === 0, found: formatDifferences(nearest) || formatPattern(args.has) };
  },
});
