// What a node has besides its value: `.a | style` reads one, and `.a style = "double"` sets it.
import { YqError } from '../error.ts';
import { bare, evaluate, infix, type Operator, on, PRECEDENCE, type Run, replacing, textOf } from '../expression.ts';
import { type Node, STYLES, stringNode } from '../node.ts';

type Write = (node: Node, text: string) => void;

function writing(write: Write): Run {
  return (context, { left, right, text }) => {
    const shared = text.includes('|') ? undefined : textOf(context, right);
    for (const node of evaluate(context, left)) write(node, shared ?? textOf(on(context, node), right));
    return context.nodes;
  };
}

function attribute(pattern: RegExp, read: (node: Node) => string, write?: Write): Operator {
  const reader = bare(
    pattern,
    replacing((node) => stringNode(read(node))),
  );
  return write ? { ...reader, assign: writing(write) } : reader;
}

const writeStyle: Write = (node, text) => {
  const style = STYLES.find((each) => each === text);
  if (style === undefined) throw new YqError(`unknown style ${text}`);
  node.style = style;
};

const writeAlias: Write = (node, value) => {
  if (value) Object.assign(node, { kind: 'alias', value, children: [] });
};

const unmarked = (comment: string): string => comment.replace(/^# /gm, '');
const headOf = ({ preamble, headComment }: Node): string => preamble.replace(/^---\n|\n$/gm, '') || headComment;

const writeComments: Write = (node, text) =>
  Object.assign(node, { preamble: '', headComment: text, lineComment: text, footComment: text });

export const ATTRIBUTE_OPERATORS: readonly Operator[] = [
  attribute(/kind/, ({ kind }) => kind),
  attribute(/style/, ({ style }) => style, writeStyle),
  attribute(/alias/, ({ value }) => value, writeAlias),
  attribute(
    /tag|type/,
    ({ tag }) => tag,
    (node, tag) => Object.assign(node, { tag }),
  ),
  attribute(
    /anchor/,
    ({ anchor }) => anchor,
    (node, anchor) => Object.assign(node, { anchor }),
  ),
  attribute(
    /head_?comment|headComment/,
    (node) => unmarked(headOf(node)),
    (node, headComment) => Object.assign(node, { headComment, preamble: '' }),
  ),
  attribute(
    /line_?comment|lineComment/,
    ({ lineComment }) => unmarked(lineComment),
    (node, lineComment) => Object.assign(node, { lineComment }),
  ),
  attribute(
    /foot_?comment|footComment/,
    ({ footComment }) => unmarked(footComment),
    (node, footComment) => Object.assign(node, { footComment }),
  ),
  infix(/comments\s*\|?=/, PRECEDENCE.assignment, writing(writeComments)),
];
