import { joinLines } from '../bytes.ts';
import { reasonOf } from '../file-errors.ts';
import { checkOutputSize } from '../interpreter/streams.ts';
import { meteredFiles } from '../metered-files.ts';
import { type Options, parseOptions, UsageError } from '../options.ts';
import type { Invocation, Program } from '../program.ts';
import { type Encoding, LineReader, Output } from './text-streams.ts';

/** One run of a tool that goes on to its next operand after a failure, and ends with status 1. */
export class ToolRun {
  readonly io: Invocation;
  readonly options: Options;
  /** Written out when the run ends, at the latest. */
  readonly output: Output;
  status = 0;

  constructor(io: Invocation, options: Options, encoding?: Encoding) {
    this.io = { ...io, files: meteredFiles(io.files, io.work) };
    this.options = options;
    this.output = new Output(io, encoding);
  }

  warn(message: string): void {
    this.output.flush();
    this.io.err(`${this.io.name}: ${message}\n`);
  }

  fail(message: string): void {
    this.warn(message);
    this.status = 1;
  }

  /** Reports a file error as `tool: DOING: Reason`, and then gives undefined. */
  attempt<T>(doing: string, action: () => T, { isSilent = false } = {}): T | undefined {
    try {
      return action();
    } catch (error) {
      const reason = reasonOf(error);
      if (!isSilent) this.warn(`${doing}: ${reason}`);
      this.status = 1;
      return undefined;
    }
  }

  /** Reports a path at which `stat` finds nothing. Trying to read it tells a missing file from a closed folder. */
  failToFind(doing: string, path: string): void {
    this.attempt(doing, () => this.io.files.readBytes(path));
  }

  /** The content of each file that can be read; without any, or for `-`, standard input. */
  async inputs(
    doing = (path: string): string => path,
    paths = this.options.operands,
  ): Promise<{ path: string; bytes: Uint8Array }[]> {
    const { stdin, files } = this.io;
    const inputs = [];
    for (const path of paths.length > 0 ? paths : ['-']) {
      const bytes = path === '-' ? await stdin.readBytes() : this.attempt(doing(path), () => files.readBytes(path));
      this.io.work.spendOnBytes(bytes?.length ?? 0);
      if (bytes) inputs.push({ path, bytes });
    }
    return inputs;
  }

  /** The inputs, for a tool that goes on to take them apart. */
  async texts(...args: Parameters<ToolRun['inputs']>): Promise<string[]> {
    return (await this.inputs(...args)).map(({ bytes }) => this.decode(bytes));
  }

  decode(bytes: Uint8Array): string {
    let lines = 0;
    for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) lines++;
    this.io.work.spend(2 * lines + bytes.length / 4);
    return this.output.encoding.decode(bytes);
  }

  /** Hands on the bytes of the inputs as they come. */
  async eachChunk(use: (chunk: Uint8Array) => void, paths = this.options.operands): Promise<void> {
    const { stdin, files, work, pause } = this.io;
    for (const path of paths.length > 0 ? paths : ['-']) {
      let chunk = path === '-' ? await stdin.readChunk() : this.attempt(path, () => files.readBytes(path));
      for (; chunk; chunk = path === '-' ? await stdin.readChunk() : undefined) {
        use(chunk);
        if (work.isPauseDue()) await pause();
      }
    }
  }

  /** Prints what each line of the inputs is turned into, as the lines come. */
  async mapLines(change: (line: string, ending: string) => string): Promise<void> {
    const { io, output, options } = this;
    for (const path of options.operands.length > 0 ? options.operands : ['-']) {
      const reader = this.attempt(path, () => LineReader.open(io, output, path));
      for (let line = await reader?.read(); reader && line !== undefined; line = await reader.read()) {
        io.work.spend(3 + line.length / 2);
        output.write(change(line, reader.ending));
      }
    }
  }

  printLines(lines: readonly string[]): void {
    this.output.write(joinLines(lines));
    this.output.flush();
  }
}

export interface ToolDefinition {
  /** As `parseOptions` takes them. */
  options: string;
  /** Rewrites old spellings, such as `-5` for `-n 5`. */
  respell?(args: readonly string[]): string[];
  /** For a tool that runs another, whose options are not its own. */
  stopAtOperand?: boolean;
  /** Characters, unless the real tool counts bytes. */
  encoding?: Encoding;
  run(tool: ToolRun): void | Promise<void>;
}

export function defineTool(name: string, { options, respell, stopAtOperand, encoding, run }: ToolDefinition): Program {
  return {
    name,
    async run(io): Promise<number> {
      if (io.args[0] === '--help') {
        const forms = options
          .split(' ')
          .filter(Boolean)
          .map((option) => option.replace(/[\w-]+/g, (word) => (word.length > 1 ? `--${word}` : `-${word}`)));
        io.out(
          joinLines([
            `Options of ${name}:`,
            ...forms.map((form) => `  ${form.replaceAll('|', ', ').replace('=', ' VALUE').replace('?', '[=VALUE]')}`),
          ]),
        );
        return 0;
      }
      const tool = new ToolRun(io, parseOptions(respell?.(io.args) ?? io.args, options, stopAtOperand), encoding);
      await run(tool);
      tool.output.flush();
      return tool.status;
    },
  };
}

/** A command line that a GNU tool refuses, with its usual advice. */
export function misuse(name: string, message: string): UsageError {
  return new UsageError(`${message}\nTry '${name} --help' for more information.`);
}

export function operandsOf({ options }: ToolRun): string[] {
  if (options.operands.length === 0) throw new UsageError('missing operand');
  return options.operands;
}

/** The value of `-m`. */
export function modeOf({ options }: ToolRun): number | undefined {
  const text = options.value('m');
  if (text !== undefined && !/^[0-7]{3,4}$/.test(text))
    throw new UsageError(`invalid mode ‘${text}’; give it in octal`);
  return text === undefined ? undefined : Number.parseInt(text, 8);
}

/** The value of an option that takes a width or a count. */
export function countOption({ options }: ToolRun, name: string, otherwise: number): number {
  const text = options.value(name) ?? String(otherwise);
  if (!/^\d+$/.test(text)) throw new UsageError(`invalid number: ‘${text}’`);
  checkOutputSize(Number(text));
  return Number(text);
}

/** Turns `-5` into `-n5`, for a tool whose option `letter` it stands for. `valued` holds the letters that take a value. */
export function bareNumberAs(letter: string, valued: string): (args: readonly string[]) => string[] {
  const takesValue = (arg = ''): boolean => new RegExp(`^-[a-zA-Z]*[${valued}]$`).test(arg);
  return (args) =>
    args.map((arg, index) => {
      const isOption = !takesValue(args[index - 1]) && !args.slice(0, index).includes('--');
      return isOption && /^-\d+$/.test(arg) ? `-${letter}${arg.slice(1)}` : arg;
    });
}

/** A count of bytes such as `512`, `4K` or `1GB`; NaN for anything else. */
export function byteCount(text: string): number {
  const [, digits, unit = '', decimal] = /^(-?\d+)(?:([kKMGT])(?:iB|(B))?)?$/.exec(text) ?? [];
  return Number(digits) * (decimal ? 1000 : 1024) ** (unit ? 'KMGT'.indexOf(unit.toUpperCase()) + 1 : 0);
}
