import type { Pattern } from '../../regex/pattern.ts';
import type { Replacement } from './replacement.ts';

/** An empty expression, which stands for the last one used, has no pattern. */
export type Address =
  | { kind: 'line'; number: number }
  | { kind: 'step'; first: number; step: number }
  | { kind: 'last' }
  | { kind: 'match'; pattern: Pattern | undefined }
  | { kind: 'more'; count: number }
  | { kind: 'multiple'; of: number };

export interface Substitution {
  pattern: Pattern | undefined;
  replacement: Replacement;
  /** The ordinal of the first match to replace. */
  first: number;
  isGlobal: boolean;
  prints: boolean;
  path: string | undefined;
}

export interface Command {
  name: string;
  from?: Address | undefined;
  to?: Address | undefined;
  isNegated: boolean;
  /** The text, label, path or number that follows its name. */
  argument: string;
  /** Where a jump goes, or a block ends. */
  target?: number;
  substitution?: Substitution;
  translation?: ReadonlyMap<string, string>;
}

export class ScriptFault extends Error {}
