import { NotSimulated } from '../../../base/not-simulated.ts';
import { Regex } from '../../../base/regex.ts';
import type { Directive } from './corefile.ts';
import { bareName } from './records.ts';

export interface Rewrite {
  /** Whether later rules apply as well. */
  continues: boolean;
  /** Takes and gives a name with its final dot. Undefined where the rule does not match. */
  apply(name: string): string | undefined;
}

const qualified = (name: string): string => `${bareName(name)}.`;

function byExpression(from: string, to: string): Rewrite['apply'] {
  const expression = new Regex(from);
  return (name) => {
    const groups = expression.exec(name);
    return groups ? to.replace(/\{(\d+)\}/g, (_, index) => groups[Number(index)] ?? '') : undefined;
  };
}

const MATCHERS = new Map<string, (from: string, to: string) => Rewrite['apply']>([
  ['exact', (from, to) => (name) => (name === qualified(from) ? to : undefined)],
  ['prefix', (from, to) => (name) => (name.startsWith(from) ? to + name.slice(from.length) : undefined)],
  [
    'suffix',
    (from, to) => (name) => (name.endsWith(qualified(from)) ? name.slice(0, -qualified(from).length) + to : undefined),
  ],
  ['substring', (from, to) => (name) => (name.includes(from) ? name.replaceAll(from, to) : undefined)],
  ['regex', byExpression],
]);

/** A `rewrite` line as a rule, or what CoreDNS finds wrong with it. */
export function rewriteOf({ args, block }: Directive): Rewrite | string {
  const words = [...args, ...block.flatMap((line) => [line.name, ...line.args])];
  const mode = ['stop', 'continue'].includes(words[0] ?? '') ? words.shift() : 'stop';
  const [field, ...rest] = words;
  if (field === undefined) return 'no rule type specified for rewrite';
  if (['type', 'class', 'edns0', 'ttl', 'cname', 'rcode'].includes(field)) {
    throw new NotSimulated(`CoreDNS's rewrite ${field}`, 'use rewrite name');
  }
  if (field !== 'name') return `invalid rule type "${field}"`;
  if (rest.length < 2) return 'too few arguments for a name rule';
  const [kind = '', from = '', to = ''] = rest.length === 2 ? ['exact', ...rest] : rest;
  const matcher = MATCHERS.get(kind);
  if (!matcher)
    return `name rule supports only exact, prefix, suffix, substring, and regex name matching, received: ${kind}`;
  try {
    return { continues: mode === 'continue', apply: matcher(from, to) };
  } catch {
    return `invalid regex matching pattern: ${from}`;
  }
}

export function rewrittenName(directives: readonly Directive[], asked: string): string {
  let name = asked;
  for (const rule of directives.map(rewriteOf).filter((each) => typeof each !== 'string')) {
    const result = rule.apply(qualified(name));
    if (result === undefined) continue;
    name = bareName(result);
    if (!rule.continues) break;
  }
  return name;
}
