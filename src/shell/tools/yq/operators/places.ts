// Where a node is: in its parent, its document and its file.
import { bare, chaining, each, numberIn, type Operator, PRECEDENCE, type Run, replacing } from '../expression.ts';
import { booleanNode, integerNode, listOf, type Node, originOf, pathOf, scalar, stringNode } from '../node.ts';

/** The nearest first. */
const ancestorsOf = ({ parent }: Node): Node[] => (parent ? [parent, ...ancestorsOf(parent)] : []);

/** A negative level counts from the root. */
const parent = each((node, _context, expression) => {
  const level = numberIn(expression) ?? (expression.text === 'root' ? -1 : 1);
  return [node, ...ancestorsOf(node)].at(level) ?? (level < 0 ? node : []);
});

const splitDocuments: Run = ({ nodes }) => {
  for (const [document, node] of nodes.entries())
    Object.assign(node, { origin: { ...node.origin, document }, parent: undefined });
  return nodes;
};

const fact = (pattern: RegExp, read: (node: Node) => Node): Operator => bare(pattern, replacing(read));

export const PLACE_OPERATORS: readonly Operator[] = [
  chaining(bare(/parent(\(-?\d+\))?/, parent), PRECEDENCE.function),
  bare(/root/, parent),
  bare(
    /parents/,
    each((node) => listOf(ancestorsOf(node))),
  ),
  bare(
    /key/,
    each(({ key }) => key ?? []),
  ),
  fact(/is_?key/, ({ isKey }) => booleanNode(isKey)),
  chaining(fact(/path/, (node) => listOf(pathOf(node).map(({ tag, value }) => scalar(tag, value))))),
  fact(/line/, ({ line }) => integerNode(line)),
  fact(/column/, ({ column }) => integerNode(column)),
  fact(/documentIndex|document_?index|di/, (node) => integerNode(originOf(node).document)),
  fact(/file_?index|fileIndex|fi/, (node) => integerNode(originOf(node).file)),
  fact(/file_?name|fileName/, (node) => stringNode(originOf(node).filename)),
  chaining(bare(/splitDoc|split_?doc/, splitDocuments)),
];
