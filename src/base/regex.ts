import { escapeRegExp } from 'es-toolkit';
import { RE2JS } from 're2js';
import { Memo } from './memo.ts';

/** What can be asked of a Regex, and of a RegExp that is known to be quick. */
export interface Matcher {
  test(text: string): boolean;
}

export interface Group {
  /** Empty unless the expression names it. */
  name: string;
  /** -1, with no text, for a group that took no part in the match. */
  start: number;
  text: string | undefined;
}

const programs = new Memo<RE2JS>(256);

/**
 * A regular expression that came from outside. As in Go, it is in RE2's syntax and matches in linear time, where a
 * RegExp such as `(a+)+$` would never finish.
 */
export class Regex implements Matcher {
  readonly #program: RE2JS;

  /** Throws where the source cannot be read. The flags are those of `(?ims)`. */
  constructor(source: string, flags = '') {
    const flagged = flags ? `(?${flags})${source}` : source;
    this.#program = programs.recall(flagged, () => RE2JS.compile(flagged));
  }

  test(text: string): boolean {
    return this.#program.test(text);
  }

  /** The first match, and then its groups. */
  exec(text: string): string[] | undefined {
    const matcher = this.#program.matcher(text);
    if (!matcher.find()) return undefined;
    return Array.from({ length: matcher.groupCount() + 1 }, (_, group) => matcher.group(group) ?? '');
  }

  /** Where each match starts and ends. */
  spans(text: string): [start: number, end: number][] {
    const matcher = this.#program.matcher(text);
    const spans: [number, number][] = [];
    while (matcher.find()) spans.push([matcher.start(), matcher.end()]);
    return spans;
  }

  /** Each match, as the whole of it and then its groups. */
  matches(text: string): [Group, ...Group[]][] {
    const matcher = this.#program.matcher(text);
    const names = new Map(Object.entries(this.#program.namedGroups()).map(([name, index]) => [index, name]));
    const group = (index: number): Group => ({
      name: names.get(index) ?? '',
      start: matcher.start(index),
      text: matcher.group(index) ?? undefined,
    });
    const matches: [Group, ...Group[]][] = [];
    while (matcher.find())
      matches.push([group(0), ...Array.from({ length: matcher.groupCount() }, (_, index) => group(index + 1))]);
    return matches;
  }

  /** In the replacement, `$1` stands for a group and `$$` for a dollar sign. */
  replace(text: string, replacement: string, which: 'first' | 'all'): string {
    const matcher = this.#program.matcher(text);
    return which === 'all' ? matcher.replaceAll(replacement) : matcher.replaceFirst(replacement);
  }
}

/** Matches whole names, where `*` stands for any text and `?` for any character. */
export function wildcard(pattern: string): Matcher {
  return new Regex(`^${escapeRegExp(pattern).replaceAll('\\*', '.*').replaceAll('\\?', '.')}$`, 's');
}
