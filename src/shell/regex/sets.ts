// The parts of an expression that stand for one character.

import { NotSimulated } from '../../base/not-simulated.ts';
import { unescapeText } from '../escapes.ts';
import type { Scanner } from '../scanner.ts';
import { inEitherCase, isBlank, isDigit, isSpace, isWordCharacter, NAMED_CLASSES, remembered } from './characters.ts';
import { type CharacterTest, RegexFault, type RegexNode, type Syntax } from './tree.ts';

const GNU_CLASSES = new Map([
  ['w', isWordCharacter],
  ['s', isSpace],
]);
const PERL_CLASSES = new Map([...GNU_CLASSES, ['d', isDigit], ['h', isBlank]]);

export const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

export function characterNode(code: number, { ignoresCase }: Syntax): RegexNode {
  if (!ignoresCase) return { kind: 'character', code };
  return { kind: 'set', test: remembered(inEitherCase((other) => other === code)) };
}

/** After a backslash: `\w`, `\S` and the like. */
export function readClassEscape(scanner: Scanner, { dialect }: Syntax): CharacterTest | undefined {
  const letter = scanner.peek(/[a-z]/iy) ?? '';
  const test = (dialect === 'perl' ? PERL_CLASSES : GNU_CLASSES).get(letter.toLowerCase());
  if (!test || dialect === 'awk') return undefined;
  scanner.next();
  return letter === letter.toLowerCase() ? test : (code): boolean => !test(code);
}

/** After a backslash: `\t`, `\x41` and the like. */
export function readCharacterEscape(scanner: Scanner, { dialect, hasCharacterEscapes }: Syntax): number | undefined {
  if (!hasCharacterEscapes && dialect !== 'perl' && dialect !== 'awk') return undefined;
  const own = { perl: /e|0[0-7]{0,2}/y, awk: /b|[0-7]{1,3}/y }[dialect as string];
  const written = scanner.take(/[afnrtv]|x[\da-fA-F]{1,2}/y) ?? (own && scanner.take(own));
  if (written) return codeOf(unescapeText(`\\${written}`));
  const numbered = own ? undefined : scanner.take(/d\d{1,3}|o[0-7]{1,3}/y);
  return numbered === undefined ? undefined : Number.parseInt(numbered.slice(1), numbered[0] === 'd' ? 10 : 8);
}

function unclosed({ dialect }: Syntax): RegexFault {
  if (dialect === 'perl') return new RegexFault('missing terminating ] for character class');
  return new RegexFault(dialect === 'awk' ? 'bad class -- [], [^] or [' : 'Unmatched [, [^, [:, [., or [=');
}

function readMember(scanner: Scanner, syntax: Syntax): number | CharacterTest {
  const name = scanner.take(/\[:\w*:\]/y)?.slice(2, -2);
  if (name !== undefined) {
    const test = NAMED_CLASSES.get(name);
    if (!test) throw new RegexFault('Invalid character class name');
    return test;
  }
  const symbol = scanner.take(/\[([.=]).\1\]/y);
  if (symbol) return symbol.charCodeAt(2);
  const character = scanner.next();
  if (character === undefined) throw unclosed(syntax);
  if (character !== '\\') return codeOf(character);
  if (syntax.dialect === 'perl' && scanner.peek(/[pP]/y))
    throw new NotSimulated('\\p in an expression', 'use a class such as [[:alpha:]]');
  const escaped =
    (syntax.dialect === 'perl' ? readClassEscape(scanner, syntax) : undefined) ?? readCharacterEscape(scanner, syntax);
  // In POSIX a backslash between brackets is a plain character.
  return escaped ?? codeOf((['perl', 'awk'].includes(syntax.dialect) && scanner.next()) || '\\');
}

/** After the opening bracket. */
export function readBracketSet(scanner: Scanner, syntax: Syntax): RegexNode {
  if (syntax.dialect !== 'awk' && scanner.peek(/:[a-z]+:\]/y))
    throw new RegexFault('character class syntax is [[:space:]], not [:space:]');
  const isNegated = scanner.take('^') !== undefined;
  if (scanner.isAtEnd && syntax.dialect !== 'perl') throw new RegexFault('Invalid regular expression');
  const members: CharacterTest[] = [];
  do {
    const first = readMember(scanner, syntax);
    const last = typeof first === 'number' && scanner.take(/-(?!\])/y) ? readMember(scanner, syntax) : first;
    if (typeof first !== 'number') members.push(first);
    else if (typeof last !== 'number' || last < first) throw new RegexFault('Invalid range end');
    else members.push((code) => code >= first && code <= last);
  } while (!scanner.take(']'));
  const isMember: CharacterTest = (code) => members.some((member) => member(code));
  const test = syntax.ignoresCase ? inEitherCase(isMember) : isMember;
  return { kind: 'set', test: remembered((code) => test(code) !== isNegated) };
}
