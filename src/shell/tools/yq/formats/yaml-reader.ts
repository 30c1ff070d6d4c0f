// The `yaml` library parses; this turns its documents into nodes, and words mistakes as yq's own parser does.
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type ParsedNode, parseDocument } from 'yaml';
import { YamlError } from '../../../../base/yaml/error.ts';
import { checkSyntax } from '../../../../base/yaml/syntax/check.ts';
import { type Mark, YamlSyntaxError } from '../../../../base/yaml/syntax/cursor.ts';
import { YqError } from '../error.ts';
import { adopt, checkDepth, createNode, type Node, nullNode, type Style, scalar } from '../node.ts';
import { tagOfPlain } from '../values.ts';
import { attachComments, type Span } from './yaml-comments.ts';

const SCALAR_STYLES: Record<string, Style> = {
  QUOTE_DOUBLE: 'double',
  QUOTE_SINGLE: 'single',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
};
const PREAMBLE_LINE = /[ \t]*(?:#.*|%YAML.*|---[ \t]*)?(?:\n|$)|---[ \t]+/gy;

/** Its scanner counts lines from 1, and its parser from 0. */
function wording({ problem, at, during }: YamlSyntaxError): string {
  const firstLine = during?.what.startsWith('parsing') ? 0 : 1;
  const place = ({ line, column }: Mark): string =>
    line + firstLine === 0 ? '' : `line ${line + firstLine}${column > 0 ? `, column ${column + 1}` : ''}`;
  const start = during ? [`while ${during.what} at ${place(during.from) || '<unknown position>'}`] : [];
  const isSamePlace = during !== undefined && place(during.from) === place(at);
  return ['yaml', ...start, isSamePlace ? '' : place(at), problem].filter(Boolean).join(': ');
}

/** Gives the first document of the text, in a form that the library accepts. */
function checked(text: string, linesBefore: number): string {
  try {
    return checkSyntax('\n'.repeat(linesBefore) + text).slice(linesBefore);
  } catch (error) {
    if (error instanceof YamlSyntaxError) throw new YqError(wording(error));
    throw error instanceof YamlError ? new YqError(error.message) : error;
  }
}

interface Parsed {
  text: string;
  lines: LineCounter;
  document: Document.Parsed;
}

function parse(text: string): Parsed {
  const lines = new LineCounter();
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter: lines };
  return { text, lines, document: parseDocument(text, options) };
}

function parseChecked(text: string, linesBefore: number): Parsed {
  const attempt = parse(text);
  return attempt.document.errors.length === 0 && !text.includes('\t') ? attempt : parse(checked(text, linesBefore));
}

/** As in two JSON objects with no `---` between them. */
function refuseLeftovers(whole: string, read: string, linesBefore: number): void {
  if (read === whole || read.replace(/\s/g, '').length >= whole.replace(/\s/g, '').length) return;
  const line = linesBefore + read.split('\n').length - 1;
  throw new YqError(`yaml: ${line > 0 ? `line ${line}: ` : ''}did not find expected <document start>`);
}

function withoutChildren(parsed: ParsedNode): Node {
  if (isAlias(parsed)) return createNode('alias', '', parsed.source);
  if (!isScalar(parsed)) {
    const kind = isMap(parsed) ? 'map' : 'seq';
    return Object.assign(createNode(kind, `!!${kind}`), { style: parsed.flow ? 'flow' : '' });
  }
  const style = SCALAR_STYLES[parsed.type ?? ''] ?? '';
  const plainTag = parsed.source === '<<' ? '!!merge' : tagOfPlain(parsed.source);
  return Object.assign(scalar(style ? '!!str' : plainTag, parsed.source), { style });
}

function toNodes({ text, lines, document }: Parsed, linesBefore: number, anchors: Map<string, Node>): Node {
  const spans = new Map<Node, Span>();

  function convert(parsed: ParsedNode | null, depth: number): Node {
    if (!parsed) return nullNode('');
    checkDepth(depth);
    const node = withoutChildren(parsed);
    const [start, end] = parsed.range;
    const { line, col } = lines.linePos(start);
    Object.assign(node, { line: line + linesBefore, column: col, anchor: parsed.anchor ?? '' });
    spans.set(node, { start, end });
    if (parsed.tag)
      Object.assign(node, { tag: parsed.tag.replace('tag:yaml.org,2002:', '!!'), style: node.style || 'tagged' });
    if (node.anchor) anchors.set(node.anchor, node);
    if (node.kind === 'alias') node.target = anchors.get(node.value);
    if (node.kind === 'alias' && !node.target)
      throw new YqError(`yaml: line ${node.line}, column ${col + 1}: unknown anchor '${node.value}' referenced`);
    if (isSeq(parsed)) for (const item of parsed.items) adopt(node, convert(item, depth + 1));
    for (const pair of isMap(parsed) ? parsed.items : []) {
      const key = convert(pair.key, depth + 1);
      adopt(node, convert(pair.value, depth + 1), key);
    }
    return node;
  }

  const root = convert(document.contents, 0);
  if (text.includes('#')) attachComments(text, root, spans);
  return root;
}

const hasContent = (text: string): boolean => /^[ \t]*[^\s#%]/m.test(text);

/** `---` at the margin always starts a document, and `...` ends one. */
export function* readYaml(source: string, keepsPreamble: boolean): Generator<Node> {
  const whole = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const opening = keepsPreamble ? (whole.match(PREAMBLE_LINE) ?? []) : [];
  let preamble = opening.map((line) => (line.trim() === '---' ? '---\n' : line)).join('');
  const [first = '', ...later] = whole.slice(opening.join('').length).split(/^---(?=\s|$)/m);
  const anchors = new Map<string, Node>();
  let linesBefore = 0;
  let heldComments = '';
  for (const [index, piece] of [first, ...later].entries()) {
    const text = piece.replace(/^\.\.\.[ \t]*$/gm, '');
    if (index > 0 || hasContent(text)) {
      const parsed = parseChecked(text, linesBefore);
      const root = toNodes(parsed, linesBefore, anchors);
      yield Object.assign(root, { preamble, headComment: heldComments + root.headComment });
      refuseLeftovers(text, parsed.text, linesBefore);
      [preamble, heldComments] = ['', ''];
    } else heldComments = text.trimStart();
    linesBefore += piece.split('\n').length - 1;
  }
  if (preamble || heldComments) yield { ...nullNode(''), preamble: preamble || heldComments };
}
