export type CharacterTest = (code: number) => boolean;
export type PlaceTest = (text: string, at: number) => boolean;

export type RegexNode =
  | { kind: 'character'; code: number }
  | { kind: 'set'; test: CharacterTest }
  | { kind: 'place'; test: PlaceTest }
  | { kind: 'sequence'; items: RegexNode[] }
  | { kind: 'either'; items: RegexNode[] }
  | { kind: 'repeat'; body: RegexNode; min: number; max: number; isLazy: boolean }
  | { kind: 'group'; body: RegexNode; index: number }
  | { kind: 'reference'; index: number; ignoresCase: boolean }
  | { kind: 'look'; body: RegexNode; isNegated: boolean; behind: number }
  /** Perl's `\K`: the match is said to start here. */
  | { kind: 'restart' };

export interface Syntax {
  /** `awk` is mawk's: extended, without counted repeats, back-references or GNU's escapes. */
  dialect: 'fixed' | 'basic' | 'extended' | 'perl' | 'awk';
  ignoresCase?: boolean;
  /** `^` and `$` also match beside a line end. */
  isMultiline?: boolean;
  /** As in sed, `\n`, `\t` and `\x41` stand for characters. */
  hasCharacterEscapes?: boolean;
  /** What the match must fill, for grep's -w and -x. */
  whole?: 'word' | 'line' | undefined;
  /** grep lets pass, with a warning at most, some slips that sed refuses. */
  warn?(message: string): void;
}

/** An expression that cannot be read, in the words of the real tool. */
export class RegexFault extends Error {}

/** How many characters it matches; undefined where that varies. */
export function fixedWidth(node: RegexNode): number | undefined {
  switch (node.kind) {
    case 'character':
    case 'set':
      return 1;
    case 'group':
      return fixedWidth(node.body);
    case 'reference':
      return undefined;
    case 'repeat': {
      const width = fixedWidth(node.body);
      return width !== undefined && node.min === node.max ? width * node.min : undefined;
    }
    case 'sequence': {
      const total = node.items.reduce((sum, item) => sum + (fixedWidth(item) ?? Number.NaN), 0);
      return Number.isNaN(total) ? undefined : total;
    }
    case 'either': {
      const [width, ...others] = new Set(node.items.map(fixedWidth));
      return others.length === 0 ? width : undefined;
    }
    default:
      return 0;
  }
}
