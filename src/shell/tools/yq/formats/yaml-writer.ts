// Lays nodes out as go-yaml does. The `yaml` library would fold, quote and place comments otherwise.
import { isCollection, keyOf, type Node } from '../node.ts';
import { lineCommentOf, marked, propertiesOf, scalarText } from './yaml-scalars.ts';

export interface WriteOptions {
  indent: number;
  /** Whether a result that is a scalar is printed as its bare text. */
  unwrapsScalars: boolean;
  compactLists: boolean;
}

const USUAL: WriteOptions = { indent: 2, unwrapsScalars: true, compactLists: false };

const isBlock = (node: Node): boolean => isCollection(node) && node.style !== 'flow' && node.children.length > 0;
const commentLines = (comment: string, margin: number): string =>
  comment && `${marked(comment.replace(/\n$/, '')).replace(/^(?=.)/gm, ' '.repeat(margin))}\n`;

/** On one line, unless there are comments inside. */
function flowText(node: Node, margin: number, step: number): string {
  if (!isCollection(node)) return scalarText(node, 'flow', margin);
  const inner = margin + step;
  const newLine = `\n${' '.repeat(inner)}`;
  let text = '';
  for (const [index, child] of node.children.entries()) {
    const key = node.kind === 'map' ? keyOf(child) : undefined;
    const above = commentLines((key ?? child).headComment, inner);
    const after = [key, child].map((each) => (each ? lineCommentOf(each) : '')).join('');
    if (above) text = `${text.trimEnd()}\n${above}${' '.repeat(inner)}`;
    if (key) text += isCollection(key) ? `? ${flowText(key, inner, step)} : ` : `${scalarText(key, 'flow')}: `;
    text += flowText(child, inner, step);
    const isLast = index === node.children.length - 1;
    if (after) text += `,${after}${isLast ? `\n${' '.repeat(margin)}` : newLine}`;
    else if (!isLast) text += ', ';
  }
  return [...propertiesOf(node), node.kind === 'map' ? `{${text}}` : `[${text}]`].join(' ');
}

class Writer {
  text = '';
  readonly #step: number;
  readonly #compactLists: boolean;
  /** The margin of the foot comment just written. A blank line parts it from an entry at the same margin. */
  #footMargin: number | undefined;

  /** A block has no line for its line comment, so that waits for the next key that has none. */
  #strayComment = '';

  constructor({ indent, compactLists }: WriteOptions) {
    this.#step = indent === 0 ? 4 : indent < 2 || indent > 9 ? 2 : indent;
    this.#compactLists = compactLists;
  }

  root(node: Node): void {
    this.text += commentLines(node.headComment, 0);
    if (isBlock(node)) {
      const properties = propertiesOf(node).join(' ');
      this.text += properties && `${properties}\n`;
      this.#entries(node, 0, false);
    } else this.text += `${this.#inline(node, 0, this.#step)}\n`;
    this.text += commentLines(this.#strayComment, 0) + commentLines(node.footComment, 0);
  }

  #inline(node: Node, margin: number, deeper: number): string {
    if (isCollection(node)) return flowText(node, margin, this.#step) + lineCommentOf(node);
    return scalarText(node, 'block', deeper, this.#step);
  }

  /** `followsDash` where the first entry goes on the line that is already begun. */
  #entries(node: Node, margin: number, followsDash: boolean): void {
    for (const [index, child] of node.children.entries()) {
      const head = node.kind === 'map' ? keyOf(child) : child;
      const opening = commentLines(head.headComment, margin) + ' '.repeat(margin);
      if (this.#footMargin === margin) this.text += '\n';
      this.#footMargin = undefined;
      this.text += followsDash && index === 0 ? opening.slice(margin) : opening;
      if (node.kind === 'map') this.#pair(head, child, margin);
      else this.#item(child, margin);
      if (node.kind === 'map') this.#foot(child.footComment, margin);
      this.#foot(head.footComment, margin);
    }
  }

  #foot(comment: string, margin: number): void {
    this.text += commentLines(comment, margin);
    if (comment) this.#footMargin = margin;
  }

  #item(item: Node, margin: number): void {
    const properties = propertiesOf(item).join(' ');
    if (!isBlock(item)) {
      this.text += `-${spaced(this.#inline(item, margin, margin + 2))}\n`;
      return;
    }
    this.text += properties ? `- ${properties}\n` : '- ';
    this.#entries(item, margin + 2, !properties);
    this.#foot(item.lineComment, margin);
  }

  #pair(key: Node, value: Node, margin: number): void {
    const deeper = this.#step * (Math.floor(margin / this.#step) + 1);
    if (isCollection(key)) this.text += `? ${flowText(key, margin, this.#step)}\n${' '.repeat(margin)}:`;
    else this.text += `${scalarText(key, 'key')}:`;
    const ownComment = (isBlock(value) ? '' : value.lineComment) || key.lineComment;
    const commented = { ...value, lineComment: ownComment || this.#strayComment };
    if (!ownComment) this.#strayComment = '';
    if (!isBlock(value)) {
      this.text += `${spaced(this.#inline(commented, margin, deeper))}\n`;
      this.text += commentLines(value.headComment, margin);
      return;
    }
    this.text += `${spaced(propertiesOf(value).join(' '))}${lineCommentOf(commented)}\n`;
    const inner = value.kind === 'seq' && this.#compactLists ? deeper - 2 : deeper;
    this.text += commentLines(value.headComment, inner);
    this.#entries(value, inner, false);
    this.#strayComment ||= value.lineComment;
  }
}

const spaced = (text: string): string => (text === '' || text.startsWith(' ') ? text : ` ${text}`);

export function writeYaml(node: Node, options = USUAL): string {
  const preamble = node.preamble.replace(/(?<=[^\n])$/, '\n');
  if (node.kind === 'scalar' && options.unwrapsScalars)
    return preamble && node.value === '' ? preamble : `${preamble}${node.value}\n`;
  const writer = new Writer(options);
  writer.root(node);
  return preamble + writer.text;
}
