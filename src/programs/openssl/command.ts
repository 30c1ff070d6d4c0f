import { NotSimulated } from '../../base/not-simulated.ts';
import type { Random } from '../../base/random.ts';
import type { Invocation } from '../../shell/program.ts';

/** Ends the command. The message is OpenSSL's, without the lines of its internal error stack. */
export class OpensslError extends Error {}

/** OpenSSL's options are whole words after one dash, and some act in the order given. */
export class Words {
  readonly given: [name: string, value: string][] = [];
  readonly operands: string[] = [];

  constructor({ name, switches = [], valued = [], takesOperands }: OpensslCommand, args: readonly string[]) {
    const rest = [...args];
    for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
      const [, option, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
      if (option === undefined) {
        if (!takesOperands) throw new OpensslError(`${name}: Use -help for summary.`);
        this.operands.push(arg);
      } else if (valued.includes(option)) {
        const value = attached ?? rest.shift();
        if (value === undefined)
          throw new OpensslError(`${name}: Option -${option} needs a value\n${name}: Use -help for summary.`);
        this.given.push([option, value]);
      } else if (switches.includes(option)) {
        this.given.push([option, '']);
      } else {
        throw new NotSimulated(`openssl ${name} -${option}`, `\`openssl ${name} -help\` lists the options that are`);
      }
    }
  }

  has(...names: string[]): boolean {
    return this.given.some(([name]) => names.includes(name));
  }

  values(wanted: string): string[] {
    return this.given.filter(([name]) => name === wanted).map(([, value]) => value);
  }

  value(name: string): string | undefined {
    return this.values(name).at(-1);
  }
}

export interface Run {
  invocation: Invocation;
  words: Words;
  random: Random;
}

export interface OpensslCommand {
  name: string;
  summary: string;
  example: string;
  switches?: readonly string[];
  valued?: readonly string[];
  takesOperands?: boolean;
  run(run: Run): number | Promise<number>;
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new OpensslError(`Can't parse "${text}" as a number`);
  return Number(text);
}
