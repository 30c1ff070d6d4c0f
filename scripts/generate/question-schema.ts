// Writes the JSON Schema of a question file. Run it after a change to the format or to a probe.
import { writeFileSync } from 'node:fs';
import { questionJsonSchema } from '../../src/trainer/bank/format.ts';

writeFileSync('questions/question.schema.json', `${JSON.stringify(questionJsonSchema(), undefined, 2)}\n`);
