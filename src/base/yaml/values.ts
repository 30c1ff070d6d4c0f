// Turns a parsed document into JSON data, as Kubernetes does.
import { isAlias, isMap, isNode, isScalar, isSeq, type Scalar, type YAMLMap } from 'yaml';
import { fromBase64 } from '../base64.ts';
import { goSyntax, goValue } from '../go-format.ts';
import { isObject, type JsonObject, setKey } from '../json.ts';
import { LIMITS, LimitExceeded } from '../limits.ts';
import { YamlError } from './error.ts';
import { readPlainScalar, type ScalarReader } from './scalars.ts';

const STANDARD_TAG = 'tag:yaml.org,2002:';

interface Reading {
  anchors: Map<string, unknown>;
  /** The nodes being read, outermost first. */
  open: unknown[];
  aliases: number;
  readPlain: ScalarReader;
}

function readScalar({ value, type, tag }: Scalar, { readPlain }: Reading): unknown {
  const text = String(value ?? '');
  if (tag === undefined) return type === 'PLAIN' ? readPlain(text) : text;
  const name = tag.replace(STANDARD_TAG, '');
  if (name === 'binary') return fromBase64(text);
  return ['int', 'float', 'bool', 'null'].includes(name) ? readPlainScalar(text) : text;
}

function readKey(key: unknown, value: unknown): string {
  if (key === null) {
    throw new YamlError(`unsupported map key of type: %!s(<nil>), key: <nil>, value: ${goSyntax(value)}`);
  }
  if (typeof key !== 'object') return goValue(key);
  const shown = goSyntax(key).replaceAll('map[string]', 'map[interface {}]');
  throw new YamlError(`yaml: invalid map key: ${shown}`);
}

function merge(target: JsonObject, sources: unknown): void {
  // Of several maps, the first one wins.
  for (const source of Array.isArray(sources) ? sources.toReversed() : [sources]) {
    if (!isObject(source)) throw new YamlError('yaml: map merge requires map or sequence of maps as the value');
    for (const [key, value] of Object.entries(source)) setKey(target, key, value);
  }
}

function readMap(node: YAMLMap, reading: Reading): JsonObject {
  const object: JsonObject = {};
  for (const pair of node.items) {
    const key = readNode(pair.key, reading);
    const value = readNode(pair.value, reading);
    if (key === '<<' && isScalar(pair.key) && pair.key.type === 'PLAIN') merge(object, value);
    else setKey(object, readKey(key, value), value);
  }
  return object;
}

function readAlias(name: string, reading: Reading): unknown {
  const target = reading.anchors.get(name);
  if (!target) throw new YamlError(`yaml: unknown anchor '${name}' referenced`);
  if (reading.open.includes(target)) throw new YamlError(`yaml: anchor '${name}' value contains itself`);
  if (++reading.aliases > LIMITS.yamlAliases) throw new LimitExceeded(`${LIMITS.yamlAliases} YAML aliases`);
  return readNode(target, reading);
}

function readNode(node: unknown, reading: Reading): unknown {
  if (isAlias(node)) return readAlias(node.source, reading);
  if (isNode(node) && node.anchor) reading.anchors.set(node.anchor, node);
  if (isScalar(node)) {
    const value = readScalar(node, reading);
    if (typeof value !== 'number' || Number.isFinite(value)) return value;
    throw new YamlError(`json: unsupported value: ${goValue(value)}`);
  }
  if (!isMap(node) && !isSeq(node)) return null;
  if (reading.open.push(node) > LIMITS.nestingDepth) throw tooDeep();
  const value = isMap(node) ? readMap(node, reading) : node.items.map((item) => readNode(item, reading));
  reading.open.pop();
  return value;
}

export function tooDeep(): LimitExceeded {
  return new LimitExceeded(`${LIMITS.nestingDepth} levels of nesting`);
}

export function toJsonData(contents: unknown, readPlain = readPlainScalar): unknown {
  return readNode(contents, { anchors: new Map(), open: [], aliases: 0, readPlain });
}
