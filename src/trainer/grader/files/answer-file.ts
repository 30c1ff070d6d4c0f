import * as z from 'zod';
import { fromBase64 } from '../../../base/base64.ts';
import { deepEqual } from '../../../base/json.ts';
import { renderJsonPath } from '../../../base/jsonpath/evaluate.ts';
import { parseJsonPath } from '../../../base/jsonpath/parse.ts';
import { parseCertificate } from '../../../base/pki/certificate.ts';
import { commonNameOf } from '../../../base/pki/name.ts';
import { clauses, listed } from '../../wording.ts';
import { expressionOf } from '../expression.ts';
import { describeExpression } from '../expression-text.ts';
import { objectsFitting, queryFields } from '../objects/query.ts';
import { defineProbe, expression, type Observation, oneOrMore, scalarText } from '../probe.ts';
import { requireRemembered, type Scene } from '../scene.ts';
import { describeFile, fileFields, requireFile } from './machine-file.ts';

const ITEMS_SHOWN = 4;
const LONGEST_ITEM = 80;

const clusterValueSchema = z.strictObject({
  ...queryFields,
  jsonpath: z.string().default('{.metadata.name}').describe('What each object gives, as a line.'),
});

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

/** `"a", "b", "c" and 4 more`. */
function quoted(items: readonly string[], conjunction?: string): string {
  const shown = items
    .slice(0, ITEMS_SHOWN)
    .map((item) => `"${item.length > LONGEST_ITEM ? `${item.slice(0, LONGEST_ITEM)}…` : item}"`);
  const rest = items.length - shown.length;
  return listed(rest > 0 ? [...shown, `${rest} more`] : shown, conjunction);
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
  if (passed) return { passed, found: `it holds ${quoted(found)}` };
  if (found.length === 0) return { passed, found: 'it is empty' };
  if (sameItems) return { passed, found: 'the lines are right, but in another order' };
  if (extra.length === 0) return { passed, found: `it lacks ${quoted(missing)}` };
  if (missing.length === 0) return { passed, found: `it has ${quoted(extra)}, which should not be there` };
  return { passed, found: `it has ${quoted(extra)} in place of ${quoted(missing)}` };
}

/** Text worked out from the cluster as the learner leaves it. */
function clusterValue({ jsonpath, ...query }: z.infer<typeof clusterValueSchema>, { view }: Scene): string {
  const path = parseJsonPath(jsonpath);
  return objectsFitting(query, view)
    .map((object) => renderJsonPath(path, object))
    .join('\n');
}

function expectedText({ lines, remembered, computed }: Args, scene: Scene): string | undefined {
  if (computed) return clusterValue(computed, scene);
  return remembered === undefined ? lines?.join('\n') : requireRemembered(remembered, scene);
}

/** The lines of a certificate mean nothing to a reader. */
function otherCertificate(answer: string, expected: string): string | undefined {
  const [found, wanted] = [parseCertificate(answer), parseCertificate(expected)];
  if (!found || !wanted || deepEqual(found, wanted)) return undefined;
  const [holder, wantedHolder] = [commonNameOf(found.subject), commonNameOf(wanted.subject)];
  return holder === wantedHolder
    ? `it holds a different certificate for ${holder}`
    : `it holds the certificate of ${holder}, not that of ${wantedHolder}`;
}

export function judgeAnswer(answer: string, args: Args, scene: Scene): Observation {
  const expected = expectedText(args, scene);
  const items = itemsOf(answer, args);
  const text = items.join('\n');
  const holds = (part: string): boolean => text.includes(itemsOf(part, { ...args, ignore: undefined }).join('\n'));
  const missing = args.contains?.filter((part) => !holds(part)) ?? [];
  if (missing.length > 0) return { passed: false, found: `it lacks ${quoted(missing)}` };
  const unwanted = args.lacks?.filter(holds) ?? [];
  if (unwanted.length > 0) return { passed: false, found: `it has ${quoted(unwanted)}, which should not be there` };
  const matches = !args.matches || expressionOf(args.matches, 'm').test(text);
  if (!matches) return { passed: false, found: `it has no line that is ${describeExpression(args.matches ?? '')}` };
  if (expected === undefined) return { passed: true, found: 'it holds what is wanted' };
  const wanted = itemsOf(expected, args);
  const outcome = compareItems(wanted, items, args.ordered);
  if (outcome.passed || wanted.length === 0) return outcome;
  const isEncoded = compareItems(wanted, itemsOf(fromBase64(answer), args), false).passed;
  if (isEncoded) return { passed: false, found: 'it is still encoded as base64' };
  return { passed: false, found: otherCertificate(answer, expected) ?? outcome.found };
}

export const file = defineProbe({
  name: 'file',
  summary: 'A file on a machine holds an answer, whatever the white space round it.',
  schema,
  wanted: ({ lines, remembered, computed, ordered, contains, lacks, matches, ...place }) =>
    clauses(
      describeFile(place),
      lines && `holding just ${quoted(lines)}`,
      (remembered || computed) && 'holding the expected text and nothing else',
      ordered && 'in order',
      contains && `containing ${quoted(contains)}`,
      lacks && `without ${quoted(lacks, 'or')}`,
      matches && `with a line that is ${describeExpression(matches)}`,
    ),
  observe: (args, scene) => judgeAnswer(requireFile(args, scene), args, scene),
});
