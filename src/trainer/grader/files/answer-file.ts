import * as z from 'zod';
import { clauses, listed } from '../../wording.ts';
import { expressionOf } from '../expression.ts';
import { formatValue } from '../objects/pattern-text.ts';
import { defineProbe, expression, type Observation, oneOrMore, scalarText } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { clusterValue, clusterValueSchema } from './cluster-value.ts';
import { describeFile, fileFields, requireFile } from './machine-file.ts';

/** What a text must hold. */
export const answerSchema = z.strictObject({
  lines: oneOrMore(scalarText).optional().describe('All its lines.'),
  remembered: z.string().optional().describe('All its lines are those that the set-up piped into `remember NAME`.'),
  computed: clusterValueSchema.optional().describe('All its lines come from the cluster as the learner leaves it.'),
  ordered: z.boolean().optional().describe('Whether the order of lines counts.'),
  words: z.boolean().optional().describe('Compare word by word, wherever the lines break.'),
  ignore: expression.optional().describe('A regular expression for text to drop first, such as a header or `node/`.'),
  contains: oneOrMore(scalarText).optional(),
  lacks: oneOrMore(scalarText).optional(),
  matches: expression.optional().describe('A regular expression, in which ^ and $ stand at line ends.'),
});

const schema = z.strictObject({ ...fileFields, ...answerSchema.shape });

type Args = z.infer<typeof answerSchema>;

/** White space round and between words is no part of an answer. */
function itemsOf(text: string, { words, ignore }: Args): string[] {
  const kept = ignore ? expressionOf(ignore, 'm').strip(text) : text;
  const items = kept.split(words ? /\s+/ : '\n');
  return items.map((item) => item.trim().replace(/\s+/g, ' ')).filter(Boolean);
}

function compareItems(wanted: string[], found: string[], ordered: boolean | undefined): Observation {
  const extra = [...found];
  const missing: string[] = [];
  for (const item of wanted) {
    if (extra.includes(item)) extra.splice(extra.indexOf(item), 1);
    else missing.push(item);
  }
  const sameItems = missing.length === 0 && extra.length === 0;
  const passed = sameItems && (!ordered || wanted.join('\n') === found.join('\n'));
  const slips = clauses(
    missing.length > 0 && `lacks ${formatValue(missing)}`,
    extra.length > 0 && `should not have ${formatValue(extra)}`,
  );
  const nearMiss = sameItems ? 'The lines are right, but in another order.' : `It ${slips}.`;
  return { passed, found: found.length > 0 ? formatValue(found) : 'an empty file', nearMiss };
}

function expectedText({ lines, remembered, computed }: Args, scene: Scene): string | undefined {
  if (computed) return clusterValue(computed, scene);
  if (remembered === undefined) return lines?.join('\n');
  const text = scene.remembered.get(remembered);
  if (text === undefined) throw new Error(`the set-up remembered nothing as ${remembered}`);
  return text;
}

export function judgeAnswer(answer: string, args: Args, scene: Scene): Observation {
  const expected = expectedText(args, scene);
  const items = itemsOf(answer, args);
  const text = items.join('\n');
  const holds = (part: string): boolean => text.includes(itemsOf(part, { ...args, ignore: undefined }).join('\n'));
  const missing = args.contains?.filter((part) => !holds(part)) ?? [];
  if (missing.length > 0) return { passed: false, found: `it lacks ${listed(missing)}` };
  const unwanted = args.lacks?.filter(holds) ?? [];
  if (unwanted.length > 0) return { passed: false, found: `it has ${listed(unwanted)}` };
  const matches = !args.matches || expressionOf(args.matches, 'm').test(text);
  if (!matches || expected === undefined) return { passed: matches, found: formatValue(items) };
  return compareItems(itemsOf(expected, args), items, args.ordered);
}

export const file = defineProbe({
  name: 'file',
  summary: 'A file on a machine holds an answer, whatever the white space round it.',
  schema,
  wanted: ({ lines, remembered, computed, ordered, contains, lacks, matches, ...place }) =>
    clauses(
      describeFile(place),
      lines && `holding just ${formatValue(lines)}`,
      (remembered || computed) && 'holding just what the task asks for',
      ordered && 'in order',
      contains && `containing ${listed(contains)}`,
      lacks && `without ${listed(lacks, 'or')}`,
      matches && `matching ${matches}`,
    ),
  observe: (args, scene) => judgeAnswer(requireFile(args, scene), args, scene),
});
