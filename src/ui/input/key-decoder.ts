import { ESC } from '../text/style.ts';

export interface Key {
  /** `text` for a printable character, `paste`, or a name such as `enter`, `up`, `ctrl-a`, `alt-.` or `f2`. */
  name: string;
  /** What a `text` or `paste` key inserts; otherwise empty. */
  text: string;
  /** As the terminal sent it, for a program in a pane. A sequence that has no name here is the key `unknown`. */
  sequence: string;
  /** It came faster than anyone types, as a paste does from a terminal that does not bracket it. */
  isInBurst?: boolean;
}

type Meaning = Pick<Key, 'name' | 'text'>;

const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const ESCAPE_WAIT = 50;
const SEQUENCE_WAIT = 2000;

const SEQUENCE = new RegExp(`^${ESC}(?:\\[(\\[?[0-?]*)[ -/]*|O(\\d?))([@-~])`);
const UNFINISHED_SEQUENCE = new RegExp(`^${ESC}(?:\\[\\[?[0-?]*[ -/]*|O)?$`);
/** A terminal's answer to a query, which an editor may leave behind. */
const REPLY_START = new RegExp(`^${ESC}(?:\\]\\d|P[\\d>!])`);
const REPLY_END = new RegExp(`\u0007|${ESC}\\\\`);

const CONTROLS = new Map([
  ['\r', 'enter'],
  ['\n', 'enter'],
  ['\t', 'tab'],
  ['\b', 'backspace'],
  ['\u007f', 'backspace'],
  [ESC, 'escape'],
]);
const LETTER_KEYS: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  Z: 'shift-tab',
};
const NUMBERED_KEYS: Record<string, string> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  11: 'f1',
  12: 'f2',
  13: 'f3',
  14: 'f4',
  15: 'f5',
  17: 'f6',
  18: 'f7',
  19: 'f8',
  20: 'f9',
  21: 'f10',
  23: 'f11',
  24: 'f12',
};
const MODIFIERS: Record<string, string> = { 2: 'shift-', 3: 'alt-', 5: 'ctrl-', 9: 'alt-' };

function named(name: string): Meaning {
  return { name, text: '' };
}

function keyOfCharacter(character: string): Meaning {
  const control = CONTROLS.get(character);
  if (control) return named(control);
  const code = character.charCodeAt(0);
  return code < 0x20
    ? named(`ctrl-${String.fromCharCode(code + 0x40).toLowerCase()}`)
    : { name: 'text', text: character };
}

function keyOfSequence(parameters: string, final: string): Meaning | undefined {
  // The Linux console spells F1 to F5 as `[[A` to `[[E`.
  if (parameters === '[') return named(`f${final.charCodeAt(0) - 0x40}`);
  const [number = '', modifier = ''] = parameters.split(';');
  const isReply = (final === 'R' && modifier !== '') || /[cnty]/.test(final);
  if (isReply) return undefined;
  const name = final === '~' ? NUMBERED_KEYS[number] : LETTER_KEYS[final];
  return named(name ? (MODIFIERS[modifier] ?? '') + name : 'unknown');
}

function pasteOf(body: string): Meaning {
  return { name: 'paste', text: body.replace(/\r\n?/g, '\n') };
}

/** A paste, as a terminal would send it. */
export function pasteKey(text: string): Key {
  return { ...pasteOf(text), sequence: PASTE_START + text.replaceAll('\n', '\r') + PASTE_END };
}

interface Step {
  length: number;
  key?: Meaning;
}

function firstCharacter(text: string): string {
  return String.fromCodePoint(text.codePointAt(0) ?? 0);
}

/** Reads what starts with an escape. Gives undefined when the rest has yet to arrive. */
function readEscaped(input: string): Step | undefined {
  if (input.startsWith(PASTE_START)) {
    const end = input.indexOf(PASTE_END);
    return end < 0 ? undefined : { length: end + PASTE_END.length, key: pasteOf(input.slice(PASTE_START.length, end)) };
  }
  if (UNFINISHED_SEQUENCE.test(input)) return undefined;
  const sequence = SEQUENCE.exec(input);
  if (sequence) return { length: sequence[0].length, key: keyOfSequence(sequence[1] ?? '', sequence[3] ?? '') };
  if (REPLY_START.test(input)) {
    const end = REPLY_END.exec(input);
    return end ? { length: end.index + end[0].length } : undefined;
  }
  const character = firstCharacter(input.slice(1));
  const key = keyOfCharacter(character);
  // In vim, the menu's key often comes right after Esc.
  if (key.name === 'escape' || key.name === 'ctrl-\\') return { length: 1, key: named('escape') };
  return { length: 1 + character.length, key: named(`alt-${key.text || key.name}`) };
}

/** Turns the terminal's bytes into keys, however they are cut into chunks. */
export class KeyDecoder {
  private pending = '';
  private afterReturn = false;

  feed(chunk: string): Key[] {
    const keys: Key[] = [];
    this.pending += chunk;
    while (this.pending !== '') {
      const character = firstCharacter(this.pending);
      const step =
        character === ESC ? readEscaped(this.pending) : { length: character.length, key: keyOfCharacter(character) };
      if (!step) break;
      const endsCrlf = character === '\n' && this.afterReturn;
      if (step.key && !endsCrlf) keys.push({ ...step.key, sequence: this.pending.slice(0, step.length) });
      this.afterReturn = character === '\r';
      this.pending = this.pending.slice(step.length);
    }
    return keys;
  }

  /** How long to wait for the rest of a sequence before calling `flush`; undefined when nothing is unfinished. */
  patience(): number | undefined {
    if (this.pending === '') return undefined;
    return this.pending === ESC ? ESCAPE_WAIT : SEQUENCE_WAIT;
  }

  flush(): Key[] {
    const rest = this.pending;
    this.pending = '';
    if (rest === ESC) return [{ ...named('escape'), sequence: rest }];
    return rest.startsWith(PASTE_START) ? [pasteKey(rest.slice(PASTE_START.length))] : [];
  }
}
