import { type Group, Regex } from '../../../../base/regex.ts';
import { messageOf } from '../../../../base/text.ts';
import { YqError } from '../error.ts';
import { type Context, call, type Expression, type Operator, type Run, textOf } from '../expression.ts';
import { booleanNode, inPlaceOf, integerNode, listOf, mapOf, type Node, nullNode, stringNode } from '../node.ts';
import { typeOf } from '../values.ts';
import { BLOCK } from './flow.ts';

function compile(source: string): Regex {
  try {
    return new Regex(source);
  } catch (error) {
    throw new YqError(messageOf(error));
  }
}

export function subjectOf(node: Node, verb: 'match' | 'substitute'): string {
  if (typeOf(node) === '!!str') return node.value;
  throw new YqError(
    `cannot ${verb} with ${node.tag}, can only ${verb} strings. Hint: Most often you'll want to use '|=' over '=' for this operation`,
  );
}

/** As in Go, `$1x` names the group `1x`, and a group that does not exist is empty. */
function expanded(template: string, groups: readonly Group[]): string {
  return template.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_whole, plain?: string, braced?: string) => {
    const wanted = plain ?? braced;
    if (wanted === undefined) return '$';
    return groups.find(({ name }, index) => name === wanted || String(index) === wanted)?.text ?? '';
  });
}

const substitute: Run = (context, { right }) => {
  const regex = compile(textOf(context, right?.left));
  const template = textOf(context, right?.right);
  return context.nodes.map((node) => {
    const text = subjectOf(node, 'substitute');
    let result = '';
    let end = 0;
    for (const groups of regex.matches(text)) {
      const [{ start, text: matched = '' }] = groups;
      if (matched === '' && start === end && start > 0) continue;
      context.session.spend(1 + (template.length >> 6));
      result += text.slice(end, start) + expanded(template, groups);
      end = start + matched.length;
    }
    return inPlaceOf(node, stringNode(result + text.slice(end)));
  });
};

function readArguments(context: Context, argument: Expression | undefined): { regex: Regex; isGlobal: boolean } {
  const hasFlags = argument?.operator === BLOCK;
  const flags = hasFlags ? textOf(context, argument.right) : '';
  const unknown = flags.replaceAll('g', '');
  if (unknown.includes('i'))
    throw new YqError(`'i' is not a valid option for match. To ignore case, use an expression like match("(?i)cat")`);
  if (unknown)
    throw new YqError(
      `unrecognised match params '${unknown}', please see docs at https://mikefarah.gitbook.io/yq/operators/string-operators`,
    );
  return { regex: compile(textOf(context, hasFlags ? argument.left : argument)), isGlobal: flags !== '' };
}

function matching(report: (matches: [Group, ...Group[]][]) => Node[]): Run {
  return (context, { right }) => {
    const { regex, isGlobal } = readArguments(context, right);
    return context.nodes.flatMap((node) => {
      const matches = regex.matches(subjectOf(node, 'match'));
      return report(isGlobal ? matches : matches.slice(0, 1)).map((result) => inPlaceOf(node, result));
    });
  };
}

const captured = ({ text }: Group): Node => (text === undefined ? nullNode() : stringNode(text));

function described(group: Group, more: Record<string, Node> = {}): Node {
  const { start, text = '', name } = group;
  const named = name ? { name: stringNode(name) } : {};
  const fields = { string: captured(group), offset: integerNode(start), length: integerNode(text.length) };
  return mapOf(Object.entries({ ...fields, ...named, ...more }));
}

const test = matching((matches) => [booleanNode(matches.length > 0)]);

const match = matching((matches) =>
  matches.map(([whole, ...groups]) => described(whole, { captures: listOf(groups.map((group) => described(group))) })),
);

const capture = matching((matches) =>
  matches.map(([, ...groups]) => mapOf(groups.map((group) => [group.name, captured(group)]))),
);

export const REGEX_OPERATORS: readonly Operator[] = [
  call(/sub/, substitute),
  call(/test/, test),
  call(/match/, match),
  call(/capture/, capture),
];
