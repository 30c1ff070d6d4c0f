// Joining collections: `+` goes one level deep, and `*` all the way.
import type { Context } from '../expression.ts';
import { adopt, childNamed, copy, isNull, keyOf, type Node, nullNode, sizeOf, withChildren } from '../node.ts';
import { update, updateAttributes } from '../update.ts';

const styleOnceFilled = (node: Node): Node => (node.children.length === 0 ? { ...node, style: '' } : node);

/** A single item takes the style of the list's first. */
export function appended(list: Node, addition: Node): Node {
  const item = { ...addition, style: list.children[0]?.style ?? addition.style };
  const items = addition.kind === 'seq' || isNull(addition) ? addition.children : [item];
  return withChildren(styleOnceFilled(list), [...list.children, ...items]);
}

export function overlaid(map: Node, overlay: Node): Node {
  const replaced = map.children.map((child) => ({
    ...(childNamed(overlay, keyOf(child).value) ?? child),
    key: child.key,
  }));
  const added = overlay.children.filter((child) => !childNamed(map, keyOf(child).value));
  return withChildren(styleOnceFilled(map), [...replaced, ...added]);
}

function mergeInto(target: Node, source: Node, options: string): void {
  const mayWrite = !options.includes('n') || isNull(target);
  const isWhole = source.kind === 'seq' ? !options.includes('d') : source.kind !== 'map';
  if (source.kind === 'seq' && target.kind === 'seq' && options.includes('+')) {
    update(target, appended(target, source));
    return;
  }
  if (mayWrite) {
    (isWhole ? update : updateAttributes)(target, source, options.includes('c'));
    target.anchor = source.anchor;
  }
  if (isWhole || target.kind !== source.kind) return;
  for (const child of source.children) {
    const key = keyOf(child);
    const existing = childNamed(target, key.value);
    if (key.tag === '!!merge' || (!existing && options.includes('?'))) continue;
    if (target.children.length === 0) target.style = '';
    if (existing) update(keyOf(existing), key);
    mergeInto(existing ?? adopt(target, nullNode(), copy(key)), child, options);
  }
}

/** The options are the letters after `*`: `+` appends lists, `d` merges them, `?` adds no key, `n` changes no value. */
export function merged({ session }: Context, base: Node, overlay: Node, options: string): Node {
  session.spend(sizeOf(base) + sizeOf(overlay));
  const result = copy(base);
  if (!base.headComment && !base.preamble) result.preamble = overlay.preamble;
  mergeInto(result, overlay, options);
  return result;
}
