// yq works on nodes, not on values: a node keeps its text as written, its style, its comments and its place.
import { LIMITS, LimitExceeded } from '../../../base/limits.ts';

export type Kind = 'scalar' | 'map' | 'seq' | 'alias';
export const STYLES = ['', 'tagged', 'double', 'single', 'literal', 'folded', 'flow'] as const;
export type Style = (typeof STYLES)[number];

export interface Origin {
  document: number;
  file: number;
  filename: string;
}

export interface Node {
  kind: Kind;
  tag: string;
  /** A scalar's text, or the name that an alias refers to. */
  value: string;
  style: Style;
  anchor: string;
  /** What an alias stands for. */
  target: Node | undefined;
  /** A list's items or a map's values. Each holds its own key. */
  children: Node[];
  parent: Node | undefined;
  /** In a list, the index. */
  key: Node | undefined;
  isKey: boolean;
  headComment: string;
  lineComment: string;
  footComment: string;
  /** The comments, blank lines and `---` that open a file. */
  preamble: string;
  /** Counts only on a node without a parent. */
  origin: Origin;
  /** True of the documents of `eval-all`, which operators take all at once. */
  together: boolean;
  line: number;
  column: number;
}

const NO_ORIGIN: Origin = { document: 0, file: 0, filename: '' };

export function createNode(kind: Kind, tag: string, value = ''): Node {
  return {
    kind,
    tag,
    value,
    style: '',
    anchor: '',
    target: undefined,
    children: [],
    parent: undefined,
    key: undefined,
    isKey: false,
    headComment: '',
    lineComment: '',
    footComment: '',
    preamble: '',
    origin: NO_ORIGIN,
    together: false,
    line: 0,
    column: 0,
  };
}

export const scalar = (tag: string, value: string): Node => createNode('scalar', tag, value);
export const stringNode = (value: string): Node => scalar('!!str', value);
export const integerNode = (value: number): Node => scalar('!!int', String(value));
export const booleanNode = (value: boolean): Node => scalar('!!bool', String(value));
export const nullNode = (written = 'null'): Node => scalar('!!null', written);
export const isNull = (node: Node): boolean => node.tag === '!!null';
export const isCollection = (node: Node): boolean => node.kind === 'map' || node.kind === 'seq';
export const keyOf = (child: Node): Node => child.key ?? nullNode();
export const originOf = (node: Node): Origin => (node.parent ? originOf(node.parent) : node.origin);

/** Makes the very node a child. Without a key it becomes a list's next item. */
export function adopt(parent: Node, child: Node, key = integerNode(parent.children.length)): Node {
  Object.assign(key, { parent, isKey: true });
  Object.assign(child, { parent, key, isKey: false });
  parent.children.push(child);
  return child;
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nestingDepth) throw new LimitExceeded(`${LIMITS.nestingDepth} levels of nesting`);
}

export function copy(node: Node, depth = 0): Node {
  checkDepth(depth);
  return withChildren(node, node.children, depth + 1);
}

/** A node like `model` that holds copies of the children. */
export function withChildren(model: Node, children: readonly Node[], depth = 0): Node {
  const result: Node = { ...model, children: [] };
  for (const child of children)
    adopt(result, copy(child, depth), result.kind === 'map' ? copy(keyOf(child)) : undefined);
  return result;
}

export const listOf = (items: readonly Node[]): Node => withChildren(createNode('seq', '!!seq'), items);

export function mapOf(entries: readonly (readonly [key: Node | string, value: Node])[]): Node {
  const map = createNode('map', '!!map');
  for (const [key, value] of entries) adopt(map, copy(value), typeof key === 'string' ? stringNode(key) : copy(key));
  return map;
}

/** Gives a new node the place of the one that it was computed from, and so its path and document. */
export function inPlaceOf(original: Node, result: Node): Node {
  return Object.assign(result, { parent: original.parent, key: original.isKey ? original : original.key });
}

export function childNamed(map: Node, name: string): Node | undefined {
  return map.children.find((child) => child.key?.value === name);
}

export function pathOf(node: Node): Node[] {
  const step = node.isKey ? node : node.key;
  return step ? [...(node.parent ? pathOf(node.parent) : []), step] : [];
}

/** As messages show it: `spec.containers[0].name`. */
export function shownPath(node: Node): string {
  return pathOf(node)
    .map(({ tag, value }, index) => {
      if (tag === '!!int' || (index > 0 && value.includes('.'))) return `[${value}]`;
      return index === 0 ? value : `.${value}`;
    })
    .join('');
}

export function sizeOf(node: Node): number {
  return node.children.reduce((sum, child) => sum + sizeOf(child), 1 + (node.value.length >> 6));
}
