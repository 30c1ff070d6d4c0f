// Assignment changes a node where it is, so that its comments, anchor and quotes stay.
import { isCollection, type Node, withChildren } from './node.ts';
import { typeOf } from './values.ts';

/** Takes all but the content. A custom tag stays unless `clobbersTag`. */
export function updateAttributes(node: Node, source: Node, clobbersTag: boolean): void {
  if (node.kind !== source.kind) Object.assign(node, { kind: source.kind, children: [], value: '' });
  if (clobbersTag || node.tag.startsWith('!!') || node.tag === '') node.tag = source.tag;
  node.target = source.target;
  node.style ||= source.style;
  node.headComment = source.headComment || node.headComment;
  node.lineComment = source.lineComment || node.lineComment;
  node.footComment = source.footComment || node.footComment;
}

export function update(node: Node, source: Node, clobbersTag = false): void {
  if (node === source) return;
  if ((isCollection(node) && node.children.length === 0) || typeOf(node) !== typeOf(source)) node.style = source.style;
  const { kind, value, children } = withChildren(source, source.children);
  for (const child of children) {
    child.parent = node;
    if (child.key) child.key.parent = node;
  }
  Object.assign(node, { kind, value, children });
  updateAttributes(node, source, clobbersTag);
}
