import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import type { QuestionSource } from '../bank/bank.ts';
import { ID_PATTERN } from '../bank/header.ts';
import { paramsSchema } from '../bank/variants.ts';
import { YamlFile } from '../bank/yaml-file.ts';

export interface Prompt {
  /** The learner's best time is kept under it. */
  id: string;
  topic: string;
  /** With its placeholders still in. */
  source: QuestionSource;
}

export interface ReflexTopic {
  id: string;
  title: string;
  prompts: Prompt[];
}

const params = paramsSchema.default({});
const fileSchema = z.strictObject({
  title: z.string(),
  params,
  prompts: z.record(z.string().regex(ID_PATTERN), z.looseObject({ params })),
});

function readTopic(path: string): ReflexTopic {
  const topic = basename(path, '.yaml');
  const file = new YamlFile(path).parse(fileSchema);
  const prompts = Object.entries(file.prompts).map(([id, fields]) => {
    // A param that a prompt does not use would only add seeds to prove.
    const used = Object.entries(file.params).filter(([name]) => JSON.stringify(fields).includes(`__${name}`));
    return { id, topic, source: { ...fields, params: { ...Object.fromEntries(used), ...fields.params } } };
  });
  return { id: topic, title: file.title, prompts };
}

export default function readReflexes(): ReflexTopic[] {
  const folder = join(import.meta.dirname, '../../../questions/reflexes');
  const names = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
  return names.sort().map((name) => readTopic(join(folder, name)));
}
