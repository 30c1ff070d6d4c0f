import type { SimpleCommandNode, StatementNode, WordNode } from 'just-bash';
import type { Context } from './context.ts';
import { parseScript, parseWords } from './syntax.ts';

function aliasNamed(word: WordNode | null | undefined, context: Context): { name: string; text: string } | undefined {
  const part = word?.parts.length === 1 ? word.parts[0] : undefined;
  if (part?.type !== 'Literal' || context.expanding?.includes(part.value)) return undefined;
  const text = context.aliases.get(part.value);
  return text === undefined ? undefined : { name: part.value, text };
}

/** What a command stands for, where its first word is an alias. */
export function expandAlias(
  node: SimpleCommandNode,
  context: Context,
): { name: string; statements: StatementNode[] } | undefined {
  const alias = aliasNamed(node.name, context);
  if (!alias) return undefined;
  const { statements } = parseScript(alias.text);
  const first = statements[0]?.pipelines[0]?.commands[0];
  const last = statements.at(-1)?.pipelines.at(-1)?.commands.at(-1);
  // An alias that ends in a space lets the next word be one too.
  const chained = alias.text.endsWith(' ') ? aliasNamed(node.args[0], context) : undefined;
  if (first?.type === 'SimpleCommand') first.assignments.unshift(...node.assignments);
  if (last?.type === 'SimpleCommand')
    last.args.push(...(chained ? [...parseWords(chained.text), ...node.args.slice(1)] : node.args));
  last?.redirections.push(...node.redirections);
  return { name: alias.name, statements };
}
