import { escapeRegExp } from 'es-toolkit';
import type { Matcher } from '../../base/regex.ts';
import { compareText } from '../../base/text.ts';
import { type Files, isFolder } from '../files.ts';
import { RegexParser } from '../regex/parser.ts';
import { Pattern } from '../regex/pattern.ts';
import { RegexFault } from '../regex/tree.ts';
import type { Work } from '../work.ts';

const PATTERN_TOKEN = /\\(.)|\[([!^]?)(\]?(?:\[:\w+:\]|[^\]])*)\]|./gs;

export function escapePattern(text: string): string {
  return text.replace(/[\\*?[\]]/g, '\\$&');
}

/** The source of a regular expression that matches what a shell pattern does. */
export function patternSource(pattern: string, isGreedy = true): string {
  return pattern
    .replace(/\*+/g, '*')
    .replace(PATTERN_TOKEN, (token, escaped?: string, negation?: string, set?: string) => {
      if (set) return validSet(`[${negation ? '^' : ''}${set}]`) ?? escapeRegExp(token);
      if (token === '*') return isGreedy ? '.*' : '.*?';
      return token === '?' ? '.' : escapeRegExp(escaped ?? token);
    });
}

function validSet(source: string): string | undefined {
  try {
    new RegexParser(source, { dialect: 'perl' }).parse();
    return source;
  } catch (error) {
    if (error instanceof RegexFault) return undefined;
    throw error;
  }
}

export function patternRegex(pattern: string, work: Work): Matcher {
  return new Pattern(`(?s)^${patternSource(pattern)}$`, { dialect: 'perl' }, work);
}

export function hasWildcard(pattern: string): boolean {
  return /[*?]|\[.+\]/.test(pattern.replace(/\\./gs, ''));
}

/** The paths that a pattern matches, in order. */
export function glob(pattern: string, files: Files, showHidden: boolean, work: Work): string[] {
  const segments = pattern.split('/');
  let prefixes = [''];
  for (const [index, segment] of segments.entries()) {
    const slash = index < segments.length - 1 ? '/' : '';
    prefixes = prefixes.flatMap((prefix) =>
      namesMatching(segment, prefix, files, showHidden, work).map((name) => prefix + name + slash),
    );
  }
  const exists = (path: string): boolean =>
    path.endsWith('/') ? isFolder(files, path) : !!(files.stat(path) ?? files.linkTarget(path));
  return prefixes.filter(exists).sort(compareText);
}

function namesMatching(segment: string, prefix: string, files: Files, showHidden: boolean, work: Work): string[] {
  if (!hasWildcard(segment)) return [segment.replace(/\\(.)/gs, '$1')];
  const folder = prefix || '.';
  if (!isFolder(files, folder) || !files.allows(folder, 'read')) return [];
  const regex = patternRegex(segment, work);
  return files
    .list(folder)
    .filter((name) => regex.test(name) && (showHidden || segment.startsWith('.') || !name.startsWith('.')));
}
