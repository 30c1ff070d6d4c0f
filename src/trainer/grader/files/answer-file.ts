import { posix } from 'node:path';
import * as z from 'zod';
import { clauses, likelyTypo, listed } from '../../wording.ts';
import { formatValue } from '../objects/pattern-text.ts';
import { defineProbe, Missing, type Observation, oneOrMore, scalarText } from '../probe.ts';
import type { Scene } from '../scene.ts';

const schema = z.strictObject({
  path: z.string().startsWith('/'),
  host: z.string().optional().describe("The task's host where it is absent."),
  lines: oneOrMore(scalarText).optional().describe('All its lines.'),
  remembered: z.string().optional().describe('All its lines are those that the set-up piped into `remember NAME`.'),
  ordered: z.boolean().optional().describe('Whether the order of lines counts.'),
  words: z.boolean().optional().describe('Compare word by word, wherever the lines break.'),
  ignore: z.string().optional().describe('A regular expression for text to drop first, such as a header or `node/`.'),
  contains: oneOrMore(scalarText).optional(),
  lacks: oneOrMore(scalarText).optional(),
  matches: z.string().optional().describe('A regular expression, in which ^ and $ stand at line ends.'),
});

type Args = z.infer<typeof schema>;

function nearMissOf(path: string, host: string, { machines }: Scene): string | undefined {
  const elsewhere = [...machines].find(([name, { files }]) => name !== host && files.stat(path)?.kind === 'file');
  if (elsewhere) return `There is such a file on ${elsewhere[0]}.`;
  const files = machines.get(host)?.files;
  const { dir, base } = posix.parse(path);
  const atHome = ['/home/student', '/root'].map((home) => `${home}/${base}`).find((each) => files?.stat(each));
  if (atHome && atHome !== path) return `There is a file ${atHome}.`;
  const typo = files?.stat(dir)?.kind === 'folder' ? likelyTypo(base, files.list(dir)) : undefined;
  return typo && `There is a file ${posix.join(dir, typo)}.`;
}

/** The text of a file on a machine. One that is absent fails the check. */
export function requireFile({ path, host }: { path: string; host?: string | undefined }, scene: Scene): string {
  const name = host ?? scene.host;
  const files = scene.machines.get(name)?.files;
  if (!files) throw new Error(`there is no host ${name}`);
  if (files.stat(path)?.kind === 'file') return files.read(path);
  throw new Missing(`there is no file ${path} on ${name}`, nearMissOf(path, name, scene));
}

/** White space round and between words is no part of an answer. */
function itemsOf(text: string, { words, ignore }: Args): string[] {
  const kept = ignore ? text.replace(new RegExp(ignore, 'gm'), '') : text;
  const items = kept.split(words ? /\s+/ : '\n');
  return items.map((item) => item.trim().replace(/\s+/g, ' ')).filter(Boolean);
}

function compareItems(wanted: string[], found: string[], ordered: boolean | undefined): Observation {
  const extra = [...found];
  const missing = wanted.filter((item) => !extra.includes(item) || !extra.splice(extra.indexOf(item), 1));
  const sameItems = missing.length === 0 && extra.length === 0;
  const passed = sameItems && (!ordered || wanted.join('\n') === found.join('\n'));
  const slips = clauses(
    missing.length > 0 && `lacks ${formatValue(missing)}`,
    extra.length > 0 && `should not have ${formatValue(extra)}`,
  );
  const nearMiss = sameItems ? 'The lines are right, but in another order.' : `It ${slips}.`;
  return { passed, found: found.length > 0 ? formatValue(found) : 'an empty file', nearMiss };
}

function expectedText({ lines, remembered }: Args, scene: Scene): string | undefined {
  if (remembered === undefined) return lines?.join('\n');
  const text = scene.remembered.get(remembered);
  if (text === undefined) throw new Error(`the set-up remembered nothing as ${remembered}`);
  return text;
}

export const file = defineProbe({
  name: 'file',
  summary: 'A file on a machine holds an answer, whatever the white space round it.',
  schema,
  wanted: ({ path, lines, remembered, ordered, contains, lacks, matches }) =>
    clauses(
      `the file ${path}`,
      lines && `holding just ${formatValue(lines)}`,
      remembered && 'holding just what the task asks for',
      ordered && 'in order',
      contains && `containing ${listed(contains)}`,
      lacks && `without ${listed(lacks, 'or')}`,
      matches && `matching ${matches}`,
    ),
  observe(args, scene) {
    const expected = expectedText(args, scene);
    const items = itemsOf(requireFile(args, scene), args);
    const text = items.join('\n');
    const holds = (part: string): boolean => text.includes(itemsOf(part, { ...args, ignore: undefined }).join('\n'));
    const missing = args.contains?.filter((part) => !holds(part)) ?? [];
    if (missing.length > 0) return { passed: false, found: `it lacks ${listed(missing)}` };
    const unwanted = args.lacks?.filter(holds) ?? [];
    if (unwanted.length > 0) return { passed: false, found: `it has ${listed(unwanted)}` };
    const matches = !args.matches || new RegExp(args.matches, 'm').test(text);
    if (!matches || expected === undefined) return { passed: matches, found: formatValue(items) };
    return compareItems(itemsOf(expected, args), items, args.ordered);
  },
});
