import { endOfJsonValue, JsonSyntaxError } from '../../../../base/json-syntax.ts';
import { YqError } from '../error.ts';
import { adopt, createNode, isCollection, keyOf, type Node, scalar, stringNode } from '../node.ts';
import { integerOf, isTruthy, numberOf, tagOfPlain, typeOf } from '../values.ts';
import type { WriteOptions } from './yaml-writer.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;
const MOST_INDENT = 100;

function nodeOf(token: string): Node {
  if (token === '{') return createNode('map', '!!map');
  if (token === '[') return createNode('seq', '!!seq');
  if (token.startsWith('"')) return stringNode(JSON.parse(token));
  const text = /\d[.eE]/.test(token) ? String(Number(token)) : token;
  return scalar(tagOfPlain(text), text);
}

/** Takes valid JSON. JSON.parse would reorder keys that are numbers, and round long numbers. */
function build(json: string): Node[] {
  const top = createNode('seq', '!!seq');
  let parent = top;
  let key: Node | undefined;
  for (const [token] of json.matchAll(TOKEN)) {
    if (token === '}' || token === ']') parent = parent.parent ?? top;
    else if (parent.kind === 'map' && !key) key = nodeOf(token);
    else {
      const node = adopt(parent, nodeOf(token), key);
      key = undefined;
      if (isCollection(node)) parent = node;
    }
  }
  return top.children.map((node) => Object.assign(node, { parent: undefined, key: undefined }));
}

export function* readJson(source: string): Generator<Node> {
  const text = source.trim();
  try {
    for (let start = 0; start < text.length; ) {
      const end = endOfJsonValue(text, start);
      yield* build(text.slice(start, end));
      start = end;
    }
  } catch (error) {
    throw error instanceof JsonSyntaxError ? new YqError(error.message) : error;
  }
}

function scalarText(node: Node): string {
  const type = typeOf(node);
  if (type === '!!null') return 'null';
  if (type === '!!bool') return String(isTruthy(node));
  if (type === '!!int') return String(integerOf(node));
  if (type !== '!!float') return JSON.stringify(node.value);
  if (!Number.isFinite(numberOf(node))) throw new YqError(`json: unsupported value: ${node.value}`);
  return String(numberOf(node));
}

function jsonText(node: Node, step: string, margin: string): string {
  if (!isCollection(node)) return scalarText(node);
  const [opening, closing] = node.kind === 'map' ? '{}' : '[]';
  const inner = margin + step;
  const members = node.children.map((child) => {
    const label = node.kind === 'map' ? `${JSON.stringify(keyOf(child).value)}:${step && ' '}` : '';
    return inner + label + jsonText(child, step, inner);
  });
  return `${opening}${members.join(',')}${members.length > 0 ? margin : ''}${closing}`;
}

export function writeJson(node: Node, { indent, unwrapsScalars }: WriteOptions): string {
  if (node.kind === 'scalar' && unwrapsScalars) return `${node.value}\n`;
  return `${jsonText(node, ' '.repeat(Math.min(indent, MOST_INDENT)), indent > 0 ? '\n' : '')}\n`;
}
