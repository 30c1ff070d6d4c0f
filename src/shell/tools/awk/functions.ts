import { SECOND } from '../../../base/clock.ts';
import { Random } from '../../../base/random.ts';
import type { Invocation } from '../../program.ts';
import { formatDate } from '../date.ts';
import type { Channels } from './channels.ts';
import { formatted } from './formatting.ts';
import { type Memory, STEPS_A_FORMAT } from './memory.ts';
import { type Scalar, toNumber } from './values.ts';

const ARITHMETIC: Readonly<Record<string, (first: number, second: number) => number>> = {
  int: Math.trunc,
  sqrt: Math.sqrt,
  exp: Math.exp,
  log: Math.log,
  sin: Math.sin,
  cos: Math.cos,
  atan2: Math.atan2,
};

/** mawk counts a start before the text otherwise than POSIX does. */
function substring(text: string, start: number, length: number): string {
  const from = Math.max(start, 1) - 1;
  return text.slice(from, from + Math.max(0, start < 1 ? length - start : length));
}

/** The built-in functions that need only the values of their arguments. */
export class Functions {
  readonly #io: Invocation;
  readonly #memory: Memory;
  readonly #channels: Channels;
  #seed: number;
  #random: Random;

  constructor(io: Invocation, memory: Memory, channels: Channels) {
    this.#io = io;
    this.#memory = memory;
    this.#channels = channels;
    this.#seed = this.#seconds();
    this.#random = new Random(this.#seed);
  }

  #seconds(): number {
    return Math.floor(this.#io.now() / SECOND);
  }

  format(caller: string, [format, ...values]: readonly Scalar[]): string {
    const toText = (value: Scalar): string => this.#memory.toText(value);
    const text = formatted(caller, toText(format), values, toText);
    this.#io.work.spend(STEPS_A_FORMAT * values.length + text.length / 16);
    return text;
  }

  call(name: string, values: readonly Scalar[]): Scalar | Promise<Scalar> {
    const text = (index: number): string => this.#memory.toText(values[index]);
    const whole = (index: number, otherwise: number): number =>
      index < values.length ? Math.trunc(toNumber(values[index])) : otherwise;
    switch (name) {
      case 'substr':
        return substring(text(0), whole(1, 1), whole(2, Number.POSITIVE_INFINITY));
      case 'index':
        return text(0).indexOf(text(1)) + 1;
      case 'sprintf':
        return this.format(name, values);
      case 'tolower':
      case 'toupper':
        this.#io.work.spend(text(0).length / 2);
        return text(0).replace(/[a-z]+/gi, (word) => (name === 'tolower' ? word.toLowerCase() : word.toUpperCase()));
      case 'rand':
        return this.#random.fraction();
      case 'srand': {
        const previous = this.#seed;
        this.#seed = whole(0, this.#seconds());
        this.#random = new Random(this.#seed);
        return previous;
      }
      case 'systime':
        return this.#seconds();
      case 'strftime':
        this.#io.work.spend(STEPS_A_FORMAT + text(0).length);
        return formatDate(values.length > 0 ? text(0) : '%c', new Date(whole(1, this.#seconds()) * SECOND));
      case 'mktime': {
        const [year = 0, month = 0, ...rest] = text(0).trim().split(/\s+/).slice(0, 6).map(Number);
        return rest.length < 4 ? -1 : Date.UTC(year, month - 1, ...rest) / SECOND;
      }
      case 'system':
        return this.#channels.system(text(0));
      case 'close':
        return this.#channels.close(text(0));
      case 'fflush':
        this.#channels.flush();
        return 0;
      default:
        return ARITHMETIC[name]?.(toNumber(values[0]), toNumber(values[1]));
    }
  }
}
