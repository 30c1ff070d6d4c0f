import {
  adopt,
  checkDepth,
  childNamed,
  integerNode,
  isCollection,
  keyOf,
  listOf,
  mapOf,
  type Node,
  nullNode,
  stringNode,
} from '../node.ts';
import { update } from '../update.ts';

const ESCAPED: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '\f': 'f' };
const UNESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', f: '\f' };

interface Leaf {
  path: string[];
  node: Node;
}

function leavesOf(node: Node, path: string[] = []): Leaf[] {
  if (!isCollection(node)) return [{ path, node }];
  return node.children.flatMap((child) => leavesOf(child, [...path, keyOf(child).value]));
}

export function writeVariables(root: Node): string {
  const lines = leavesOf(root).map(({ path, node: { value } }) => {
    const name = path.join('_').replace(/\W/g, '_').replace(/^\d/, '_$&') || 'value';
    return `${name}=${/\W/.test(value) ? `'${value.replaceAll("'", `'"'"'`)}'` : value}\n`;
  });
  return lines.join('');
}

const escaped = (text: string, special: RegExp): string =>
  text.replace(special, (each) => `\\${ESCAPED[each] ?? each}`);

export function writeProperties(root: Node): string {
  if (!isCollection(root)) return `${root.preamble}${root.value}\n`;
  const lines = leavesOf(root).map(({ path, node }, index) => {
    const comments = [keyOf(node), node]
      .map((each) => (each.headComment + each.lineComment).replace(/^#/gm, ''))
      .join('');
    const heading = comments && `${index > 0 ? '\n' : ''}${comments.replace(/^/gm, '#').replace(/^#$/gm, '# ')}\n`;
    return `${heading}${escaped(path.join('.'), /[\\\n\r\t\f :=]/g)} = ${escaped(node.value, /[\\\n\r\t\f]/g)}\n`;
  });
  return root.preamble.replace(/^---\n/gm, '') + lines.join('');
}

/** A step that is a number makes a list. */
function childFor(parent: Node, step: string): Node {
  const isIndex = /^\d{1,4}$/.test(step);
  if (!isCollection(parent)) update(parent, isIndex ? listOf([]) : mapOf([]));
  if (parent.kind === 'seq' && isIndex) while (parent.children.length <= Number(step)) adopt(parent, nullNode());
  return childNamed(parent, step) ?? adopt(parent, nullNode(), isIndex ? integerNode(Number(step)) : stringNode(step));
}

export function readProperties(text: string): Node[] {
  const root = mapOf([]);
  const unescaped = (part: string): string => part.replace(/\\(.)/g, (_, each: string) => UNESCAPED[each] ?? each);
  let comments: string[] = [];
  for (const line of text.replace(/\\\r?\n[ \t]*/g, '').split(/\r?\n/)) {
    if (/^\s*[#!]/.test(line)) comments.push(line.replace(/^\s*[#!]\s*/, '# '));
    const [, name, value = ''] = /^\s*(?![#!])((?:\\.|[^\s:=])+)\s*[:=]?\s*(.*)$/.exec(line) ?? [];
    if (name === undefined) continue;
    const path = unescaped(name).split('.');
    checkDepth(path.length);
    const leaf = path.reduce(childFor, root);
    update(leaf, stringNode(unescaped(value)));
    keyOf(leaf).headComment = comments.join('\n');
    comments = [];
  }
  return text.trim() === '' ? [] : [root];
}
