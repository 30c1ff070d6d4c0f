// Gives each comment to the node that go-yaml gives it to, which decides where it is printed and what it moves with.
import { CST, Lexer } from 'yaml';
import { isCollection, keyOf, type Node } from '../node.ts';

export interface Span {
  start: number;
  end: number;
}

interface Comment extends Span {
  text: string;
  column: number;
  /** Whether something stands before it on its line. */
  isTrailing: boolean;
}

/** A key of a block map, or an item of a block list. */
interface Entry {
  node: Node;
  start: number;
  /** Of the key, or of the dash. */
  column: number;
}

const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
const joined = (...comments: string[]): string => comments.filter(Boolean).join('\n');

/** Comments on lines that follow each other count as one, unless the later steps out of the block. */
function commentsOf(text: string, entries: readonly Entry[]): Comment[] {
  const comments: Comment[] = [];
  let end = 0;
  let isScalar = false;
  for (const token of new Lexer().lex(text)) {
    const start = end;
    if (!MARKERS.includes(token)) end += token.length;
    const isComment = token.startsWith('#') && !isScalar;
    isScalar = token === CST.SCALAR;
    if (!isComment) continue;
    const before = text.slice(text.lastIndexOf('\n', start) + 1, start);
    const last = comments.at(-1);
    const margin = entries[countBefore(entries, start) - 1]?.column ?? 0;
    const staysInBlock = before.length >= margin || before.length === last?.column;
    const continues = last && !last.isTrailing && staysInBlock && last.end + 1 + before.length === start;
    const isTrailing = before.trim() !== '';
    if (continues && !isTrailing) Object.assign(last, { text: `${last.text}\n${token}`, end });
    else comments.push({ text: token, start, end, column: before.length, isTrailing });
  }
  return comments;
}

/** How many of the sorted items lie before an offset. */
function countBefore(items: readonly { start: number }[], offset: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The entries, and the nodes that a comment can follow on its line, each in the order of the text. */
function survey(root: Node, spans: ReadonlyMap<Node, Span>): { entries: Entry[]; leaves: Entry[] } {
  const entries: Entry[] = [];
  const leaves: Entry[] = [];
  function visit(node: Node): void {
    const { start = 0, end = 0 } = spans.get(node) ?? {};
    if (!isCollection(node) && end > start) leaves.push({ node, start, column: 0 });
    for (const child of node.children) {
      const head = node.kind === 'map' ? keyOf(child) : child;
      entries.push({ node: head, start: spans.get(head)?.start ?? 0, column: node.column - 1 });
      if (node.kind === 'map') visit(head);
      visit(child);
    }
    if (node.style === 'flow') leaves.push({ node, start: end - 1, column: 0 });
  }
  visit(root);
  return { entries, leaves };
}

/** The innermost entry of a block, at or around `last`, that starts no further right than the column. */
function enclosing(last: Node, column: number): Node {
  const { parent } = last;
  if (!parent?.parent || (parent.style !== 'flow' && parent.column - 1 <= column)) return last;
  return enclosing(parent.parent.kind === 'map' ? keyOf(parent) : parent, column);
}

export function attachComments(text: string, root: Node, spans: ReadonlyMap<Node, Span>): void {
  const { entries, leaves } = survey(root, spans);
  for (const comment of commentsOf(text, entries)) {
    const leaf = leaves[countBefore(leaves, comment.start) - 1];
    const between = text.slice(leaf?.start ?? 0, comment.start);
    const endsHere = leaf && (spans.get(leaf.node)?.end ?? 0) > comment.start - comment.column;
    if (comment.isTrailing && endsHere) {
      leaf.node.lineComment = comment.text;
      continue;
    }
    const count = countBefore(entries, comment.start);
    const [last, next] = [entries[count - 1], entries[count]];
    const followsDirectly = !/(:|\n)[ \t]*\n[ \t]*$/.test(between) && !comment.isTrailing;
    const precedesBlank = /^\n[ \t]*(\n|$)/.test(text.slice(comment.end, comment.end + 200));
    const isDedented = last && comment.column > (next?.column ?? 0) && (next?.column ?? 0) < last.column;
    const opensBlock = last && next && next.node.parent !== last.node.parent && next.column >= last.column;
    if (last && (isDedented || (followsDirectly && precedesBlank && !opensBlock))) {
      const owner = enclosing(last.node, precedesBlank ? comment.column : Infinity);
      owner.footComment = joined(owner.footComment, comment.text);
    } else if (next) next.node.headComment = joined(next.node.headComment, comment.text + (precedesBlank ? '\n' : ''));
    else root.footComment = joined(root.footComment, comment.text);
  }
}
