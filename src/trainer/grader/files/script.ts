import * as z from 'zod';
import { defineProbe } from '../probe.ts';
import { answerSchema, judgeAnswer } from './answer-file.ts';
import { describeFile, fileFields, requireFile } from './machine-file.ts';

export const script = defineProbe({
  name: 'script',
  summary: "A script prints what a reference command prints, in a cluster that the question's `later` has changed.",
  schema: z.strictObject({
    ...fileFields,
    printsAs: z.string().min(1).describe('A command that prints the right answer.'),
    ...answerSchema.pick({ ordered: true, words: true, ignore: true }).shape,
  }),
  wanted: (place) => `${describeFile(place)}, printing what the task asks for after the cluster has changed`,
  observe(args, scene) {
    const { path, host = scene.host, printsAs: reference } = args;
    const result = scene.trialOf({ host, path, text: requireFile(args, scene), reference });
    if (!result) return { passed: false, found: 'it has not been run yet' };
    const { passed, found } = judgeAnswer(result.stdout, { ...args, lines: [result.expected] }, scene);
    const [error] = result.stderr.trim().split('\n');
    return {
      passed,
      found: `in a cluster that has changed since, its output is ${passed ? 'right' : `wrong: ${found}`}`,
      nearMiss: error ? `It reports: ${error}` : undefined,
    };
  },
});
