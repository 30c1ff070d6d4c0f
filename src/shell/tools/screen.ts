import { joinLines, linesOf } from '../bytes.ts';
import { reasonOf } from '../file-errors.ts';
import { parseOptions, UsageError } from '../options.ts';
import type { Invocation, Program } from '../program.ts';
import { shellQuote } from '../quote.ts';

const NO_ENTRY = 16;

async function textOf({ files, stdin }: Invocation, operands: string[]): Promise<string> {
  if (operands.length === 0 && stdin.isTerminal) throw new UsageError('missing filename');
  let text = '';
  for (const operand of operands.length === 0 ? ['-'] : operands) {
    try {
      text += operand === '-' ? await stdin.read() : files.read(operand);
    } catch (error) {
      throw new UsageError(`${operand}: ${reasonOf(error)}`);
    }
  }
  return text;
}

function numbered(text: string): string {
  return joinLines(linesOf(text).map((line, index) => `${String(index + 1).padStart(7)} ${line}`));
}

async function show({ stdoutIsTerminal, terminal, out }: Invocation, text: string): Promise<void> {
  if (stdoutIsTerminal) await terminal.page(text);
  else out(text);
}

function pager(name: string): Program {
  return {
    name,
    async run(invocation): Promise<number> {
      // The pager always shows colour and ignores case, which is all that -R and -i ask for.
      const options = parseOptions(invocation.args, 'N|LINE-NUMBERS R|r i|I');
      const text = await textOf(invocation, options.operands);
      await show(invocation, options.has('N') && invocation.stdoutIsTerminal ? numbered(text) : text);
      return 0;
    },
  };
}

const clear: Program = {
  name: 'clear',
  run({ terminal }): number {
    terminal.clear();
    return 0;
  },
};

/** There are no manual pages, so `man kubectl-get` and `man kubectl get` show what `--help` prints. */
const man: Program = {
  name: 'man',
  async run(invocation): Promise<number> {
    const [page, ...subcommands] = invocation.args.filter((arg) => !/^\d$/.test(arg));
    if (page === undefined) throw new UsageError('What manual page do you want?');
    const words = [...page.split(/(?<=^kubectl.*)-/), ...subcommands];
    let text = '';
    const capture = (part: string): void => {
      text += part;
    };
    if ((await invocation.run(shellQuote([...words, '--help']), { stdin: '', capture })) !== 0) {
      invocation.err(`No manual entry for ${page}\n`);
      return NO_ENTRY;
    }
    await show(invocation, text);
    return 0;
  },
};

export const SCREEN_TOOLS = [pager('less'), pager('more'), man, clear, { ...clear, name: 'reset' }];
