// A scalar is written in its own style where that can hold the text, and otherwise in the next stronger one.
import { chompingOf, doubleQuoted, NOT_PLAIN, UNPRINTABLE } from '../../../../base/yaml/write-scalar.ts';
import { isCollection, type Node, type Style } from '../node.ts';
import { tagOfPlain } from '../values.ts';

export type Setting = 'block' | 'flow' | 'key';

const isQuoted = ({ style }: Node): boolean => !['', 'tagged', 'flow'].includes(style);

/** The anchor, and the tag unless a reader would guess it. */
export function propertiesOf(node: Node): string[] {
  const guessed = isCollection(node) ? [`!!${node.kind}`] : ['!!str', tagOfPlain(node.value)];
  const showsTag = node.kind !== 'alias' && node.tag !== '' && (node.style === 'tagged' || !guessed.includes(node.tag));
  return [node.anchor && `&${node.anchor}`, showsTag ? node.tag : ''].filter(Boolean);
}

function wantedStyle(node: Node): Style {
  if (isQuoted(node)) return node.style;
  if (node.value.includes('\n')) return 'literal';
  return node.tag === '!!str' && node.style !== 'tagged' && tagOfPlain(node.value) !== '!!str' ? 'double' : '';
}

function styleOf(node: Node, setting: Setting): Style {
  const { value } = node;
  const style = wantedStyle(node);
  if (style === 'literal' || style === 'folded') {
    const fits = value !== '' && !UNPRINTABLE.test(value.replaceAll('\t', '')) && !/ (\n|$)/.test(value);
    return fits && setting === 'block' ? style : 'double';
  }
  if (style === 'double' || UNPRINTABLE.test(value) || / \n|\n /.test(value)) return 'double';
  if (value.includes('\n') && setting === 'key') return 'double';
  const needsQuotes =
    NOT_PLAIN.test(value) || (value === '' && setting !== 'block') || (setting === 'flow' && /[,?[\]{}:]/.test(value));
  return style === 'single' || needsQuotes ? 'single' : '';
}

function indented(text: string, margin: number): string {
  return text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(margin)}`);
}

function block(node: Node, style: Style, margin: number, step: number): string {
  const { value } = node;
  const header = `${style === 'literal' ? '|' : '>'}${/^[ \n]/.test(value) ? step : ''}${chompingOf(value)}`;
  // In a folded block one line break reads as a space, so a real one is doubled.
  const body = style === 'folded' ? value.replace(/^\S.*\n/gm, '$&\n') : value;
  return header + lineCommentOf(node) + indented(`\n${body.replace(/\n$/, '')}`, margin);
}

export const marked = (comment: string): string => comment.replace(/^(?=[^#\n])/gm, '# ');
export const lineCommentOf = ({ lineComment }: Node): string => lineComment && ` ${marked(lineComment)}`;

/** In a block, with its line comment. `margin` is that of its further lines. */
export function scalarText(node: Node, setting: Setting, margin = 0, step = 2): string {
  const style = styleOf(node, setting);
  const prefixed = (text: string): string => [...propertiesOf(node), text].filter(Boolean).join(' ');
  const comment = setting === 'block' ? lineCommentOf(node) : '';
  if (node.kind === 'alias') return `*${node.value}${comment}`;
  if (style === 'literal' || style === 'folded') return prefixed(block(node, style, margin, step));
  if (style === 'double') return prefixed(doubleQuoted(node.value)) + comment;
  if (style === '') return prefixed(node.value) + comment;
  return prefixed(indented(`'${node.value.replaceAll("'", "''").replace(/\n+/g, '$&\n')}'`, margin)) + comment;
}
