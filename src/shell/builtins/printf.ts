import { SECOND } from '../../base/clock.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import {
  CONVERSION,
  type Conversion,
  conversionOf,
  convertFloat,
  convertInteger,
  convertText,
} from '../conversions.ts';
import { escapeByte, markBytes, markedBytes, unescapeText } from '../escapes.ts';
import { type Builtin, type Context, complain } from '../interpreter/context.ts';
import { checkOutputSize } from '../interpreter/streams.ts';
import { UsageError } from '../options.ts';
import { Scanner } from '../scanner.ts';
import { formatDate } from '../tools/date.ts';

const STEPS_A_CONVERSION = 30;
const INTEGER = /^\s*([-+]?)(0x[\da-f]+|0[0-7]*|\d+)/i;
const FLOAT = /^\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/i;

/** Widths count bytes, so the result is built with one character for each. */
const asBytes = (text: string): string => markedBytes(text).toString('latin1');

function backslashQuoted(text: string): string {
  if (/\p{Cc}/u.test(text)) return `$'${Array.from(Buffer.from(text), escapeByte).join('').replaceAll("'", "\\'")}'`;
  return text.replace(/[ !"$&'()*,;<>?[\\\]^`{|}]|^[#~]/g, '\\$&') || "''";
}

/** One run of `printf`, which uses its format again for as long as arguments are left. */
class Printing {
  status = 0;
  #hasStopped = false;
  readonly #context: Context;
  readonly #rest: string[];

  constructor(args: readonly string[], context: Context) {
    this.#context = context;
    this.#rest = args.toReversed();
  }

  all(format: string): Buffer {
    let result = '';
    let left: number;
    do {
      left = this.#rest.length;
      for (const scanner = new Scanner(format); !scanner.isAtEnd && !this.#hasStopped; ) {
        const piece = this.#piece(scanner);
        this.#context.session.work.spend(STEPS_A_CONVERSION + piece.length / 64);
        result += piece;
        checkOutputSize(result.length);
      }
    } while (this.#rest.length > 0 && this.#rest.length < left);
    return Buffer.from(result, 'latin1');
  }

  #piece(scanner: Scanner): string {
    const plain = scanner.take(/[^%]+/y)?.replace(/\\(["'?])|\\\\/g, (written, quote?: string) => quote ?? written);
    if (plain) return asBytes(unescapeText(markBytes(plain, 'format')));
    if (scanner.take('%%')) return '%';
    const match = new RegExp(CONVERSION.source, 's').exec(scanner.text.slice(scanner.position)) ?? [''];
    scanner.position += match[0].length;
    const conversion = conversionOf(match, () => Number(this.#integer()));
    const timeFormat = conversion.letter === '(' ? scanner.take(/[^)]*\)T/y) : undefined;
    if (timeFormat === undefined) return this.#converted(conversion);
    const seconds = this.#rest.length > 0 ? Number(this.#integer()) : -1;
    const time = seconds < 0 ? this.#context.session.options.time.now() : seconds * SECOND;
    return convertText(conversion, asBytes(formatDate(timeFormat.slice(0, -2) || '%X', new Date(time))));
  }

  #converted(conversion: Conversion): string {
    const { letter } = conversion;
    if (/[diouxX]/.test(letter)) return convertInteger(conversion, this.#integer());
    if (/[eEfFgG]/.test(letter)) return convertFloat(conversion, Number(this.#number(FLOAT)?.[0] ?? 0));
    if (/[aAQn]/.test(letter)) throw new NotSimulated(`printf %${letter}`, 'use %s, %q or %g');
    const text = this.#rest.pop() ?? '';
    if (letter === 's') return convertText(conversion, asBytes(text));
    if (letter === 'c') return convertText(conversion, asBytes(text).charAt(0));
    if (letter === 'q') return convertText(conversion, asBytes(backslashQuoted(text)));
    if (letter === 'b') {
      const [shown = '', cut] = text.split(/(?<!\\)\\c/);
      this.#hasStopped = cut !== undefined;
      return convertText(conversion, asBytes(unescapeText(markBytes(shown, 'echo'))));
    }
    this.#hasStopped = true;
    const fault = letter ? `\`${letter}': invalid format character` : "`%': missing format character";
    this.status = complain(this.#context, `printf: ${fault}`);
    return '';
  }

  /** The next argument, as far as it is a number. After a quote, a character stands for its code. */
  #number(syntax: RegExp): RegExpExecArray | null {
    const given = this.#rest.pop() ?? '';
    const text = /^['"]/.test(given) ? String(given.codePointAt(1) ?? 0) : given;
    const match = syntax.exec(text);
    if ((match?.[0] ?? '') !== text)
      this.status = complain(this.#context, `printf: ${text}: invalid ${/^0\d/.test(text) ? 'octal ' : ''}number`);
    return match;
  }

  #integer(): bigint {
    const [, sign, digits = '0'] = this.#number(INTEGER) ?? [];
    return BigInt(digits.replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1n : 1n);
  }
}

export const printf: Builtin = (args, context) => {
  const words = [...args];
  const [, variable] = words[0] === '-v' ? words.splice(0, 2) : [];
  if (words[0] === '--') words.shift();
  else if (/^-./.test(words[0] ?? ''))
    throw new UsageError(
      `${words[0]?.slice(0, 2)}: invalid option\nprintf: usage: printf [-v var] format [arguments]`,
      2,
    );
  const format = words.shift();
  if (format === undefined) throw new UsageError('usage: printf [-v var] format [arguments]', 2);
  const printing = new Printing(words, context);
  const bytes = printing.all(format);
  if (variable) context.state.variables.set(variable, bytes.toString());
  else context.stdout.write(bytes);
  return printing.status;
};
