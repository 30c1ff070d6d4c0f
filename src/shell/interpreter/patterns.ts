import { escapeRegex, type Matcher, Regex } from '../../base/regex.ts';
import { compareText } from '../../base/text.ts';
import type { Files } from '../files.ts';

const CLASSES: Record<string, string> = {
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  blank: ' \\t',
  cntrl: '\\x00-\\x1f\\x7f',
  digit: '0-9',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-/:-@\\[-`{-~',
  space: '\\s',
  upper: 'A-Z',
  xdigit: '0-9a-fA-F',
};

/** With each star, a RegExp may need one more pass over the text for each character. With few it is the faster. */
const QUICK_STARS = 2;

const PATTERN_TOKEN = /\\(.)|\[([!^]?)(\]?(?:\[:\w+:\]|[^\]])*)\]|./gs;

export function escapePattern(text: string): string {
  return text.replace(/[\\*?[\]]/g, '\\$&');
}

/** Turns the POSIX classes of a regular expression, such as `[:digit:]`, into ranges. */
function expandClasses(source: string): string {
  return source.replace(/\[:([a-z]+):\]/g, (whole, name: string) =>
    Object.hasOwn(CLASSES, name) ? `${CLASSES[name]}` : whole,
  );
}

/** The source of a regular expression that matches what a shell pattern does. */
export function patternSource(pattern: string): string {
  return pattern
    .replace(/\*+/g, '*')
    .replace(PATTERN_TOKEN, (token, escaped?: string, negation?: string, set?: string) => {
      if (set)
        return validSet(`[${negation ? '^' : ''}${expandClasses(set.replace(/^\]/, '\\]'))}]`) ?? escapeRegex(token);
      if (token === '*') return '.*';
      return token === '?' ? '.' : escapeRegex(escaped ?? token);
    });
}

function validSet(source: string): string | undefined {
  try {
    return new Regex(source) && new RegExp(source).source;
  } catch {
    return undefined;
  }
}

export function patternRegex(pattern: string): Matcher {
  const source = `^${patternSource(pattern)}$`;
  return pattern.split('*').length - 1 > QUICK_STARS ? new Regex(source, 's') : new RegExp(source, 's');
}

export function hasWildcard(pattern: string): boolean {
  return /[*?]|\[.+\]/.test(pattern.replace(/\\./gs, ''));
}

/** The paths that a pattern matches, in order. */
export function glob(pattern: string, files: Files, showHidden: boolean): string[] {
  const segments = pattern.split('/');
  let prefixes = [''];
  for (const [index, segment] of segments.entries()) {
    const slash = index < segments.length - 1 ? '/' : '';
    prefixes = prefixes.flatMap((prefix) =>
      namesMatching(segment, prefix, files, showHidden).map((name) => prefix + name + slash),
    );
  }
  const exists = (path: string): boolean =>
    path.endsWith('/') ? files.stat(path)?.kind === 'folder' : !!(files.stat(path) ?? files.linkTarget(path));
  return prefixes.filter(exists).sort(compareText);
}

function namesMatching(segment: string, prefix: string, files: Files, showHidden: boolean): string[] {
  if (!hasWildcard(segment)) return [segment.replace(/\\(.)/gs, '$1')];
  const folder = prefix || '.';
  if (files.stat(folder)?.kind !== 'folder' || !files.allows(folder, 'read')) return [];
  const regex = patternRegex(segment);
  return files
    .list(folder)
    .filter((name) => regex.test(name) && (showHidden || segment.startsWith('.') || !name.startsWith('.')));
}
