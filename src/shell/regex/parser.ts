import { LIMITS } from '../../base/limits.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { Scanner } from '../scanner.ts';
import { PLACES } from './characters.ts';
import { characterNode, codeOf, readBracketSet, readCharacterEscape, readClassEscape } from './sets.ts';
import { fixedWidth, type PlaceTest, RegexFault, type RegexNode, type Syntax } from './tree.ts';

const MOST_REPEATS = 32_767;
const MANY = Number.POSITIVE_INFINITY;

const EDGES = { b: PLACES.wordEdge, B: PLACES.noWordEdge };
const GNU_PLACES = { ...EDGES, '<': PLACES.wordStart, '>': PLACES.wordEnd, '`': PLACES.start, "'": PLACES.end };
const PERL_PLACES = { ...EDGES, A: PLACES.start, z: PLACES.end, Z: PLACES.end };

const sequenceOf = (items: RegexNode[]): RegexNode => ({ kind: 'sequence', items });

/** Reads the expressions of grep, sed and awk into one kind of tree. */
export class RegexParser {
  groupCount = 0;
  readonly #scanner: Scanner;
  #syntax: Syntax;
  #depth = 0;
  #dotTakesLineEnd: boolean;

  constructor(source: string, syntax: Syntax) {
    this.#scanner = new Scanner(source);
    this.#syntax = syntax;
    this.#dotTakesLineEnd = syntax.dialect !== 'perl' && !syntax.isMultiline;
  }

  parse(): RegexNode {
    return this.#is('fixed') ? this.#literal(this.#scanner.text) : this.#alternatives();
  }

  #is(dialect: Syntax['dialect']): boolean {
    return this.#syntax.dialect === dialect;
  }

  /** A basic expression puts a backslash before its operators. */
  #spelled(operator: string): string {
    return this.#is('basic') ? `\\${operator}` : operator;
  }

  #literal(text: string): RegexNode {
    return sequenceOf([...text].map((character) => characterNode(codeOf(character), this.#syntax)));
  }

  #alternatives(): RegexNode {
    const first = this.#branch();
    const items = [first];
    while (this.#scanner.take(this.#spelled('|'))) items.push(this.#branch());
    return items.length > 1 ? { kind: 'either', items } : first;
  }

  #isAtBranchEnd(): boolean {
    const scanner = this.#scanner;
    return (
      scanner.isAtEnd || !!scanner.peek(this.#spelled('|')) || (this.#depth > 0 && !!scanner.peek(this.#spelled(')')))
    );
  }

  #branch(): RegexNode {
    const items: RegexNode[] = [];
    while (!this.#isAtBranchEnd()) {
      const atom = this.#atom(items.length === 0);
      // In a basic expression, the star of `^*` is a plain character.
      items.push(this.#is('basic') && atom.kind === 'place' ? atom : this.#repeats(atom));
    }
    return sequenceOf(items);
  }

  #repeats(atom: RegexNode): RegexNode {
    let body = atom;
    for (let bounds = this.#bounds(); bounds; bounds = this.#bounds()) {
      if (this.#is('perl') && this.#scanner.peek('+')) throw new NotSimulated('a possessive repeat', 'leave out the +');
      const isLazy = this.#is('perl') && this.#scanner.take('?') !== undefined;
      body = { kind: 'repeat', body, min: bounds[0], max: bounds[1], isLazy };
    }
    return body;
  }

  #bounds(): [min: number, max: number] | undefined {
    const scanner = this.#scanner;
    if (scanner.take('*')) return [0, MANY];
    if (scanner.take(this.#spelled('+'))) return [1, MANY];
    if (scanner.take(this.#spelled('?'))) return [0, 1];
    if (this.#is('awk') || !scanner.peek(this.#spelled('{'))) return undefined;
    const written = scanner.take(this.#is('basic') ? /\\\{(\d+|\d*,\d*)\\\}/y : /\{(\d+|\d*,\d*)\}/y);
    if (written === undefined) {
      if (this.#is('perl') || (this.#is('extended') && this.#syntax.warn)) return undefined;
      throw new RegexFault(scanner.peek(/.*\}/y) ? 'Invalid content of \\{\\}' : 'Unmatched \\{');
    }
    const [low = '', high = low] = written.replace(/[\\{}]/g, '').split(',');
    const [min, max] = [Number(low), high === '' ? MANY : Number(high)];
    if (min > max) throw new RegexFault('Invalid content of \\{\\}');
    if (Math.max(min, Number(high)) > MOST_REPEATS) throw new RegexFault('Regular expression too big');
    return [min, max];
  }

  #atom(isFirst: boolean): RegexNode {
    const scanner = this.#scanner;
    const { isMultiline, warn } = this.#syntax;
    if (scanner.take(this.#spelled('('))) return this.#group();
    if (scanner.peek(this.#spelled(')')) && !(this.#is('extended') && warn) && !this.#is('awk'))
      throw new RegexFault(this.#is('perl') ? 'unmatched closing parenthesis' : 'Unmatched ) or \\)');
    const character = scanner.next() ?? '';
    if (character === '[') return readBracketSet(scanner, this.#syntax);
    if (character === '\\') return this.#escape();
    if (character === '.') return { kind: 'set', test: this.#dotTakesLineEnd ? () => true : (code) => code !== 10 };
    if (character === '^' && (isFirst || !this.#is('basic')))
      return { kind: 'place', test: isMultiline ? PLACES.lineStart : PLACES.start };
    if (character === '$' && (this.#isAtBranchEnd() || !this.#is('basic')))
      return { kind: 'place', test: isMultiline ? PLACES.lineEnd : PLACES.end };
    if ('*+?'.includes(character) && !this.#is('basic')) return this.#strayRepeat(character);
    if (character === '{' && this.#is('extended') && !warn) return this.#strayRepeat(character);
    return characterNode(codeOf(character), this.#syntax);
  }

  #strayRepeat(operator: string): RegexNode {
    if (this.#is('perl')) throw new RegexFault('quantifier does not follow a repeatable item');
    if (this.#is('awk')) throw new RegexFault('missing operand');
    if (!this.#syntax.warn) throw new RegexFault('Invalid preceding regular expression');
    this.#syntax.warn(`${operator} at start of expression`);
    return sequenceOf([]);
  }

  #enclosed(): RegexNode {
    if (++this.#depth > LIMITS.nestingDepth) throw new RegexFault('Regular expression too big');
    const outer = this.#syntax;
    const body = this.#alternatives();
    this.#syntax = outer;
    this.#depth--;
    if (this.#scanner.take(this.#spelled(')'))) return body;
    if (this.#is('perl')) throw new RegexFault('missing closing parenthesis');
    throw new RegexFault(this.#is('awk') ? "missing ')'" : 'Unmatched ( or \\(');
  }

  #group(): RegexNode {
    if (this.#is('perl') && !this.#scanner.take(/\?P?<\w+>/y) && this.#scanner.take('?')) return this.#perlGroup();
    const index = ++this.groupCount;
    return { kind: 'group', index, body: this.#enclosed() };
  }

  #perlGroup(): RegexNode {
    const look = this.#scanner.take(/<?[=!]/y);
    if (look) return lookAround(this.#enclosed(), look);
    const flags = this.#scanner.take(/[ims]*[:)]/y);
    if (!flags) throw new NotSimulated('this kind of (?...) group', 'use (?:...), (?i) or a look-around');
    const outer = this.#syntax;
    if (flags.includes('i')) this.#syntax = { ...this.#syntax, ignoresCase: true };
    if (flags.includes('m')) this.#syntax = { ...this.#syntax, isMultiline: true };
    this.#dotTakesLineEnd ||= flags.includes('s');
    if (flags.endsWith(')')) return sequenceOf([]);
    const body = this.#enclosed();
    this.#syntax = outer;
    return body;
  }

  #escape(): RegexNode {
    const [scanner, syntax] = [this.#scanner, this.#syntax];
    const test = readClassEscape(scanner, syntax);
    if (test) return { kind: 'set', test };
    const code = readCharacterEscape(scanner, syntax);
    if (code !== undefined) return characterNode(code, syntax);
    const character = scanner.next();
    if (character === undefined) throw new RegexFault('Trailing backslash');
    if (this.#is('awk')) return characterNode(codeOf(character), syntax);
    const places: Record<string, PlaceTest> = this.#is('perl') ? PERL_PLACES : GNU_PLACES;
    const place = places[character];
    if (place) return { kind: 'place', test: place };
    if (/[1-9]/.test(character)) {
      if (Number(character) > this.groupCount) throw new RegexFault('Invalid back reference');
      return { kind: 'reference', index: Number(character), ignoresCase: syntax.ignoresCase ?? false };
    }
    if (!this.#is('perl') || !/[a-z]/i.test(character)) return characterNode(codeOf(character), syntax);
    if (character === 'K') return { kind: 'restart' };
    if (character === 'Q') return this.#literal(scanner.take(/.*?(\\E|$)/sy)?.replace(/\\E$/, '') ?? '');
    throw new NotSimulated(`\\${character} in an expression`, 'use a class in square brackets');
  }
}

function lookAround(body: RegexNode, operator: string): RegexNode {
  const isNegated = operator.endsWith('!');
  if (!operator.startsWith('<')) return { kind: 'look', body, isNegated, behind: 0 };
  const items = (body.kind === 'either' ? body.items : [body]).map((branch): RegexNode => {
    const behind = fixedWidth(branch);
    if (behind === undefined) throw new RegexFault('lookbehind assertion is not fixed length');
    return { kind: 'look', body: branch, isNegated, behind };
  });
  return { kind: isNegated ? 'sequence' : 'either', items };
}
