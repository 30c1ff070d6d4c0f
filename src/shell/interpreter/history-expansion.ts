// `!!`, `!$`, `^old^new` and the rest of bash's history expansion.

import { singleQuoted } from '../quote.ts';
import { Scanner } from '../scanner.ts';
import { ShellError } from './signals.ts';
import { checkOutputSize } from './streams.ts';

/** A `!` that is a plain character: by what follows it, or as part of `$!`, `${!name}` or `[!a]`. */
const PLAIN_MARK = /!(?=[\s=(]|$)|\$!|\$\{!(?=.*\})|\[!(?=.*\])/y;
/** Single quotes and comments. */
const UNEXPANDED = /\$'(?:\\[\s\S]|[^'\\])*'?|'[^']*'?|(?<=^|[\s;&|()])#.*/y;
const WORD =
  /\d*(?:<<<|<<-?|[<>]&\d*-?|>>|[<>])|&&|\|\||;;|&>|[;&|()]|(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|\$\([^)]*\)|[^\s;&|()<>])+/gs;
const DESIGNATOR = /:?[$*]|:?\^(?:\*|-(?:\d+|\$)?)?|:\d+(?:\*|-(?:\d+|\$)?)?|:?-(?:\d+|\$)/y;
const TRIMS: Readonly<Record<string, RegExp>> = { h: /\/[^/]*$/, t: /^.*\//s, r: /\.[^.]*$/, e: /^.*(?=\.)/s };

/** The words of a line that `$`, `^`, `*`, `2` or `1-3` picks. */
function picked(line: string, designator: string): string {
  const words = line.match(WORD) ?? [];
  const last = words.length - 1;
  if (/^:?\*/.test(designator)) return words.slice(1).join(' ');
  const range = designator.replace(':', '').replace('^', '1').replace('*', '-$').replaceAll('$', String(last));
  const [from = '', to = from] = range.split('-');
  const [first, final] = [Number(from), to === '' ? last - 1 : Number(to)];
  if (first > last || final > last || final < first) throw new ShellError(`${designator}: bad word specifier`);
  return words.slice(first, final + 1).join(' ');
}

export class HistoryExpansion {
  /** `:p` shows the line without running it. */
  isOnlyShown = false;
  readonly #history: readonly string[];
  readonly #scanner: Scanner;
  readonly #lineStart: number;

  /** `before` holds the earlier lines of the same command, which may have left a quote open. */
  constructor(line: string, before: string, history: readonly string[]) {
    this.#history = history;
    this.#scanner = new Scanner(before + (before === '' && line.startsWith('^') ? `!!:s${line}` : line));
    this.#lineStart = before.length;
  }

  /** Throws a ShellError where the line names something that the history lacks. */
  expand(): string {
    const scanner = this.#scanner;
    const open: string[] = [];
    let result = '';
    while (!scanner.isAtEnd) {
      const isQuoted = open.at(-1) === '"';
      const literal =
        scanner.take(/\\./sy) ?? scanner.take(PLAIN_MARK) ?? scanner.take(isQuoted ? /!(?=")/y : UNEXPANDED);
      const isEvent = literal === undefined && scanner.position >= this.#lineStart && scanner.peek('!');
      const piece =
        literal ?? (isEvent ? this.#event(result.slice(this.#lineStart)) : (scanner.take(/\$\(|./sy) ?? ''));
      if (!isEvent && (isQuoted ? piece === '"' : piece === ')')) open.pop();
      else if (!isEvent && (piece === '"' || piece === '$(' || (piece === '(' && !isQuoted))) open.push(piece);
      result += piece;
      if (isEvent) checkOutputSize(result.length);
    }
    return result.slice(this.#lineStart);
  }

  #event(lineSoFar: string): string {
    const scanner = this.#scanner;
    const written = scanner.take(/!(?:[!#]|-?\d+|\?[^?]*\??|[^\s:;&|()<>"^$*%]*)/y) ?? '';
    const line = written === '!#' ? lineSoFar : this.#find(written.slice(1));
    if (line === undefined) throw new ShellError(`${written}: event not found`);
    const designator = scanner.take(DESIGNATOR);
    let text = designator ? picked(line, designator) : line;
    while (scanner.take(':')) text = this.#modified(text);
    return text;
  }

  #find(name: string): string | undefined {
    const history = this.#history;
    if (name === '') return this.#scanner.peek(/[:^$*]/y) ? history.at(-1) : undefined;
    if (name === '!') return history.at(-1);
    if (/^-?\d+$/.test(name)) return history[name.startsWith('-') ? history.length + Number(name) : Number(name) - 1];
    if (name.startsWith('?')) return history.findLast((line) => line.includes(name.replaceAll('?', '')));
    return history.findLast((line) => line.startsWith(name));
  }

  #modified(text: string): string {
    const scanner = this.#scanner;
    const start = scanner.position - 1;
    const modifier = scanner.take(/[ga]?s|./y) ?? '';
    const trim = TRIMS[modifier];
    if (trim) return text.replace(trim, '');
    if (modifier === 'q') return singleQuoted(text);
    if (modifier === 'p') {
      this.isOnlyShown = true;
      return text;
    }
    if (/[&xG]/.test(modifier)) throw new ShellError(`not simulated: the history modifier :${modifier}; use :s`);
    if (!modifier.endsWith('s')) throw new ShellError(`${modifier}: unrecognized history modifier`);
    const delimiter = scanner.next() ?? '';
    const old = this.#through(delimiter);
    const replacement = this.#through(delimiter).replace(/\\&|&/g, (mark) => (mark === '&' ? old : '&'));
    if (old === '' || !text.includes(old))
      throw new ShellError(`${scanner.text.slice(start, scanner.position)}: substitution failed`);
    return modifier === 's' ? text.replace(old, () => replacement) : text.replaceAll(old, () => replacement);
  }

  #through(delimiter: string): string {
    const scanner = this.#scanner;
    let text = '';
    while (!scanner.isAtEnd && !scanner.take(delimiter))
      text += scanner.take(`\\${delimiter}`)?.slice(1) ?? scanner.next();
    return text;
  }
}
