import { posix } from 'node:path';
import type { FileReader } from '../daemon.ts';

const MAX_DEPTH = 20;
const TOKEN = /#[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{};]|(?:\$\{\w+\}|[^\s{};])+/g;

type ConfigReader = Pick<FileReader, 'read' | 'list'>;

export interface Directive {
  name: string;
  args: string[];
  block?: Directive[];
  /** Its file and line, as `/etc/nginx/nginx.conf:3`. */
  place: string;
}

/** Its message is what nginx prints after `[emerg]`. */
export class NginxConfigError extends Error {}

function unquote(token: string): string {
  if (!/^(["']).*\1$/s.test(token)) return token;
  return token.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
}

export function parseNginxConfig(text: string, path: string): Directive[] {
  const top: Directive[] = [];
  const outer: Directive[][] = [];
  let current = top;
  let words: string[] = [];
  const placeAt = (offset: number): string => `${path}:${text.slice(0, offset).split('\n').length}`;
  const fail = (problem: string, offset: number): never => {
    throw new NginxConfigError(`${problem} in ${placeAt(offset)}`);
  };
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    if (token === '}') {
      current = (words.length === 0 ? outer.pop() : undefined) ?? fail('unexpected "}"', index);
    } else if (token === ';' || token === '{') {
      const [name = fail(`unexpected "${token}"`, index), ...args] = words;
      const block = token === '{' ? [] : undefined;
      current.push({ name, args, block, place: placeAt(index) });
      words = [];
      if (block && outer.push(current) > MAX_DEPTH) fail('blocks are nested too deeply', index);
      current = block ?? current;
    } else words.push(unquote(token));
  }
  if (words.length > 0) fail('unexpected end of file, expecting ";" or "}"', text.length);
  if (outer.length > 0) fail('unexpected end of file, expecting "}"', text.length);
  return top;
}

function includedPaths(reader: ConfigReader, pattern: string): string[] {
  const absolute = posix.resolve('/etc/nginx', pattern);
  const { dir, base } = posix.parse(absolute);
  if (!base.includes('*')) return [absolute];
  const [prefix = '', suffix = ''] = base.split('*');
  const names = (reader.list(dir) ?? []).filter(
    (name) => name[0] !== '.' && name.startsWith(prefix) && name.endsWith(suffix),
  );
  return names.map((name) => posix.join(dir, name));
}

/** A configuration file with all that it includes put in place. */
export function loadNginxConfig(reader: ConfigReader, path: string, including: readonly string[] = []): Directive[] {
  const text = reader.read(path);
  if (text === undefined) throw new NginxConfigError(`open() "${path}" failed (2: No such file or directory)`);
  if (including.includes(path)) throw new NginxConfigError(`"${path}" includes itself`);
  const expand = (directive: Directive): Directive[] => {
    if (directive.name !== 'include') return [{ ...directive, block: directive.block?.flatMap(expand) }];
    const paths = includedPaths(reader, directive.args[0] ?? '');
    return paths.flatMap((included) => loadNginxConfig(reader, included, [...including, path]));
  };
  return parseNginxConfig(text, path).flatMap(expand);
}

export function named(block: readonly Directive[] | undefined, name: string): Directive[] {
  return (block ?? []).filter((directive) => directive.name === name);
}
