import { NotSimulated } from '../../../../base/not-simulated.ts';
import { YqError } from '../error.ts';
import { copy, type Node } from '../node.ts';
import { explode } from '../operators/aliases.ts';
import type { Session } from '../session.ts';
import { readTable, writeTable } from './csv.ts';
import { readProperties, writeProperties, writeVariables } from './flat.ts';
import { readJson, writeJson } from './json.ts';
import { readBase64, readUri, writeBase64, writeUri } from './strings.ts';
import { readYaml } from './yaml-reader.ts';
import { type WriteOptions, writeYaml } from './yaml-writer.ts';

export type { WriteOptions };

interface Format {
  /** Its other names, which are file extensions too. */
  aliases: string[];
  read?(text: string, keepsPreamble: boolean): Iterable<Node>;
  write(node: Node, options: WriteOptions): string;
}

const FORMATS = {
  yaml: { aliases: ['y', 'yml'], read: readYaml, write: writeYaml },
  json: { aliases: ['j'], read: readJson, write: writeJson },
  props: { aliases: ['p', 'properties'], read: readProperties, write: writeProperties },
  csv: { aliases: ['c'], read: (text) => readTable(text, ','), write: (node) => writeTable(node, ',') },
  tsv: { aliases: ['t'], read: (text) => readTable(text, '\t'), write: (node) => writeTable(node, '\t') },
  base64: { aliases: [], read: readBase64, write: writeBase64 },
  uri: { aliases: [], read: readUri, write: writeUri },
  shell: { aliases: ['s', 'sh'], write: writeVariables },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

const LEFT_OUT = ['kyaml', 'ky', 'xml', 'x', 'toml', 'hcl', 'h', 'tf', 'lua', 'l', 'ini', 'i'];
const ALL_NAMES = 'yaml|y|kyaml|ky|json|j|props|p|csv|c|tsv|t|xml|x|base64|uri|toml|hcl|h|shell|s|lua|l|ini|i';

const formatOf = (name: FormatName): Format => FORMATS[name];

function findFormat(typed: string): FormatName | undefined {
  if (LEFT_OUT.includes(typed)) throw new NotSimulated(`the format ${typed}`, 'use yaml, json, props, csv or tsv');
  return (Object.keys(FORMATS) as FormatName[]).find((name) => [name, ...formatOf(name).aliases].includes(typed));
}

export const formatOfFile = (extension: string): FormatName => findFormat(extension) ?? 'yaml';

export function formatNamed(typed: string): FormatName {
  const name = findFormat(typed);
  if (!name) throw new YqError(`unknown format '${typed}' please use [${ALL_NAMES}]`);
  return name;
}

export function readDocuments(name: FormatName, text: string, keepsPreamble: boolean): Iterable<Node> {
  const { read } = formatOf(name);
  if (!read) throw new YqError(`no support for ${name} input format`);
  return read(text, keepsPreamble);
}

export const decode = (name: FormatName, text: string): Node[] => [...readDocuments(name, text, false)];

/** Only YAML can show an alias. */
export function encode(name: FormatName, node: Node, options: WriteOptions, session: Session): string {
  const shown = name === 'yaml' ? node : copy(node);
  if (name !== 'yaml') explode(shown, session);
  return formatOf(name).write(shown, options);
}
