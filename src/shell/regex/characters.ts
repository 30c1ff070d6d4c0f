import type { CharacterTest, PlaceTest } from './tree.ts';

const ASCII_END = 128;
const NEWLINE = 10;

/** Asks about each ASCII character once. */
export function remembered(test: CharacterTest): CharacterTest {
  const answers: boolean[] = new Array(ASCII_END);
  return (code) => {
    if (code >= ASCII_END) return test(code);
    answers[code] ??= test(code);
    return answers[code];
  };
}

const matching = (regex: RegExp): CharacterTest => remembered((code) => regex.test(String.fromCodePoint(code)));

export const isWordCharacter = matching(/[\p{L}\d_]/u);
export const isSpace = matching(/[ \t-\r]/);
export const isDigit = matching(/\d/);
export const isBlank = matching(/[ \t]/);

export const NAMED_CLASSES: ReadonlyMap<string, CharacterTest> = new Map([
  ['alnum', matching(/[\p{L}\d]/u)],
  ['alpha', matching(/\p{L}/u)],
  ['blank', isBlank],
  ['cntrl', matching(/\p{Cc}/u)],
  ['digit', isDigit],
  ['graph', matching(/[^\p{Cc} ]/u)],
  ['lower', matching(/\p{Ll}/u)],
  ['print', matching(/\P{Cc}/u)],
  ['punct', matching(/[\p{P}\p{S}]/u)],
  ['space', isSpace],
  ['upper', matching(/\p{Lu}/u)],
  ['xdigit', matching(/[\da-fA-F]/)],
]);

export function inEitherCase(test: CharacterTest): CharacterTest {
  return (code) => {
    const character = String.fromCodePoint(code);
    return [character.toLowerCase(), character.toUpperCase()].some((form) => test(form.codePointAt(0) ?? code));
  };
}

const isWordAt: PlaceTest = (text, at) => at >= 0 && at < text.length && isWordCharacter(text.charCodeAt(at));

export const PLACES = {
  start: (_, at) => at === 0,
  end: (text, at) => at === text.length,
  lineStart: (text, at) => at === 0 || text.charCodeAt(at - 1) === NEWLINE,
  lineEnd: (text, at) => at === text.length || text.charCodeAt(at) === NEWLINE,
  wordEdge: (text, at) => isWordAt(text, at - 1) !== isWordAt(text, at),
  noWordEdge: (text, at) => isWordAt(text, at - 1) === isWordAt(text, at),
  wordStart: (text, at) => !isWordAt(text, at - 1) && isWordAt(text, at),
  wordEnd: (text, at) => isWordAt(text, at - 1) && !isWordAt(text, at),
  noWordBefore: (text, at) => !isWordAt(text, at - 1),
  noWordAfter: (text, at) => !isWordAt(text, at),
} satisfies Record<string, PlaceTest>;
