import { reasonOf } from '../../file-errors.ts';
import { UsageError } from '../../options.ts';
import type { Program } from '../../program.ts';
import { defineTool, type ToolRun } from '../tool.ts';
import { asBytes, fromBytes } from './channels.ts';
import { Interpreter } from './interpreter.ts';
import { Memory } from './memory.ts';
import { ProgramParser } from './program-parser.ts';
import { assignFrom } from './records.ts';
import { FAILURE } from './tokens.ts';
import type { AwkProgram } from './tree.ts';
import { InputText, RunFault } from './values.ts';

function readProgram({ options, io }: ToolRun, operands: string[]): AwkProgram {
  const readFile = (path: string): string => {
    try {
      return io.files.read(path);
    } catch (error) {
      throw new UsageError(`cannot open ${path} (${reasonOf(error)})`, FAILURE);
    }
  };
  const texts = options.has('f') ? options.values('f').map(readFile) : operands.splice(0, 1);
  if (texts.length === 0)
    throw new UsageError("usage: awk [-F SEPARATOR] [-v NAME=VALUE] 'PROGRAM' [FILE]...", FAILURE);
  const text = asBytes(texts.join('\n'));
  const memory = new Memory(io.work);
  io.work.spend(10 * text.length);
  return new ProgramParser(text, (source) => {
    try {
      memory.pattern(source);
      return undefined;
    } catch (error) {
      if (error instanceof RunFault) return fromBytes(error.message);
      throw error;
    }
  }).parse();
}

function passArguments({ options, io }: ToolRun, operands: readonly string[], memory: Memory): void {
  const fill = (name: string, entries: [string, string][]): void => {
    for (const [key, text] of entries) memory.table(name).cell(key).value = new InputText(asBytes(text));
  };
  fill('ENVIRON', Object.entries(io.env));
  fill('ARGV', Object.entries([io.name, ...operands]));
  memory.global('ARGC').value = operands.length + 1;
  for (const [option, text] of options.inOrder) {
    if (option !== 'f' && !assignFrom(asBytes(option === 'F' ? `FS=${text}` : text), memory))
      throw new UsageError(`improper assignment: -v ${text}`, FAILURE);
  }
}

async function run(tool: ToolRun): Promise<void> {
  const operands = [...tool.options.operands];
  const interpreter = new Interpreter(tool.io, readProgram(tool, operands));
  const { memory, channels } = interpreter.evaluator;
  passArguments(tool, operands, memory);
  try {
    tool.status = await interpreter.run();
  } catch (error) {
    if (!(error instanceof RunFault || error instanceof UsageError)) throw error;
    const [file, inFile, inAll] = ['FILENAME', 'FNR', 'NR'].map((name) => memory.toText(memory.global(name).value));
    const runFault = fromBytes(`run time error: ${error.message}\n\tFILENAME="${file}" FNR=${inFile} NR=${inAll}`);
    channels.flush();
    tool.fail(error instanceof RunFault ? runFault : error.message);
    tool.status = FAILURE;
  }
  await channels.closeAll();
}

/** mawk 1.3.4, which is the awk of Debian and Ubuntu. */
export const AWK_TOOLS: readonly Program[] = ['awk', 'mawk'].map((name) =>
  defineTool(name, { options: 'F= v= f=', stopAtOperand: true, run }),
);
