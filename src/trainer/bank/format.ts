import * as z from 'zod';
import { checkSchema, conditionSchema } from '../grader/checks.ts';
import { oneOrMore, scalarText } from '../grader/probe.ts';
import { causeWalkthroughSchema, walkthroughSchema } from '../walkthrough/step.ts';
import { headerFields } from './header.ts';
import { causeParamsSchema, paramsSchema } from './variants.ts';
import { worldFields } from './world-fields.ts';

const prose = z.string().trim().min(1);
const script = z.string().min(1);

const wrongAnswer = z.strictObject({
  script,
  fails: oneOrMore(z.string()).describe('The title of each check that must catch it.'),
});

const equivalentAnswer = z.strictObject({
  answer: prose.describe('How the name starts that `verify --marks` gives it.'),
  because: prose,
});

/** What a question, and each of its causes, can say. */
const answerFields = {
  setup: script.optional().describe('Shell, typed before the learner arrives. Every command must succeed.'),
  checks: z.array(checkSchema).default([]),
  hints: z.array(prose).default([]).describe('A nudge, the approach, nearly the command.'),
  solution: script.optional().describe('The fastest good way, as typed.'),
  explanation: prose.optional().describe('Why it works, the usual trap, and the page to read.'),
  right: z.array(script).default([]).describe('Other answers that must get full marks.'),
  wrong: z.array(wrongAnswer).default([]).describe('Near misses.'),
  equivalent: z.array(equivalentAnswer).default([]).describe('Mutants and shortcuts that rightly get full marks.'),
};

const option = z
  .strictObject({
    text: scalarText,
    correct: z.union([z.boolean(), conditionSchema]).describe('A probe is put to the cluster after the set-up.'),
    why: prose.optional().describe('Where a probe decides, by default what it found.'),
  })
  .refine(({ correct, why }) => why !== undefined || typeof correct !== 'boolean', {
    path: ['why'],
    message: 'is missing',
  });

export const causeSchema = z.strictObject({
  name: z.string().describe('For messages of `verify`. The learner never sees it.'),
  params: causeParamsSchema.optional(),
  ...answerFields,
  walkthrough: causeWalkthroughSchema,
});

export const commonSchema = z.strictObject({
  ...headerFields,
  ...worldFields,
  task: prose.describe('What the learner reads. Code goes between backticks.'),
  ...answerFields,
  walkthrough: walkthroughSchema,
  later: script.optional().describe('Shell that changes the cluster in which the probe `script` runs an answer.'),
  mayBreak: oneOrMore(z.string()).optional().describe('Workloads that a right answer may stop, or * for any.'),
  onePart: z.string().optional().describe('Why a task of exam size can only score nothing or all.'),
  options: z.array(option).min(2).max(8).optional().describe('The choices of a concept question.'),
  shuffle: z.boolean().default(true).describe('Whether the seed orders the options.'),
});

export type WrongAnswer = z.infer<typeof wrongAnswer>;
export type EquivalentAnswer = z.infer<typeof equivalentAnswer>;
export type Option = z.infer<typeof option>;

/** A placeholder may stand where a number or a truth value will be. */
function allowPlaceholders({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.type !== 'integer' && jsonSchema.type !== 'number' && jsonSchema.type !== 'boolean') return;
  Object.assign(jsonSchema, { type: [jsonSchema.type, 'string'], pattern: '^__.+__$' });
}

/** The JSON Schema of a question file, for editors. */
export function questionJsonSchema(): unknown {
  const file = commonSchema.extend({ params: paramsSchema.optional(), causes: z.array(causeSchema).optional() });
  const titled = file.meta({ title: 'A question of cka-trainer' });
  return z.toJSONSchema(titled, { io: 'input', target: 'draft-7', override: allowPlaceholders });
}
