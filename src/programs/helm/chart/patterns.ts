import { escapeRegExp } from 'es-toolkit';
import type { Matcher } from '../../../base/regex.ts';
import { patternOf } from '../regular-expression.ts';

const WILDCARDS: Readonly<Record<string, string>> = { '**': '.*', '*': '[^/]*', '?': '[^/]' };

/** A glob in which only `**` crosses folders. */
export function pathPattern(glob: string): Matcher {
  const source = glob.replace(/\*\*?|\?|\[(!|\^)?([\w.-]+)\]|\{([^{}]*)\}|./gs, (piece, negated, set, choices) => {
    if (set) return `[${negated ? '^' : ''}${set}]`;
    if (choices) return `(?:${String(choices).split(',').map(escapeRegExp).join('|')})`;
    return WILDCARDS[piece] ?? escapeRegExp(piece);
  });
  return patternOf(`^${source}$`);
}

/** Whether the rules of a .helmignore leave out a path. A rule without a slash is matched against the last name. */
export function ignoreTest(text: string): (path: string, isFolder: boolean) => boolean {
  const lines = ['templates/.?*', ...text.split('\n').map((line) => line.trim())];
  const rules = lines
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const glob = line.replace(/^!|\/$/g, '');
      const pattern = pathPattern(glob.replace(/^\//, ''));
      return (path: string, isFolder: boolean): boolean => {
        const matches = pattern.test(glob.includes('/') ? path : path.replace(/.*\//, ''));
        return (matches && (isFolder || !line.endsWith('/'))) !== line.startsWith('!');
      };
    });
  return (path, isFolder) => rules.some((rule) => rule(path, isFolder));
}
