import { join } from 'node:path';
import * as z from 'zod';
import { YamlFile } from '../../bank/yaml-file.ts';

const texts = z.record(z.string(), z.string());
const schema = z.strictObject({ domains: texts, searches: texts });

export default function readOfficialPages(): z.infer<typeof schema> {
  return new YamlFile(join(import.meta.dirname, '../../../../questions/docs/official-pages.yaml')).parse(schema);
}
