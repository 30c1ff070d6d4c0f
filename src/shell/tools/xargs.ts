import { linesOf } from '../bytes.ts';
import { COMMAND_NOT_FOUND } from '../exit-statuses.ts';
import { type Options, UsageError } from '../options.ts';
import { shellQuote } from '../quote.ts';
import { defineTool } from './tool.ts';

const SOME_FAILED = 123;

const unquoted = (text: string): string => text.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, '$1$2$3');

function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\])+/g) ?? [];
  return words.map(unquoted);
}

function chunked<T>(items: readonly T[], sizeText: string | undefined): T[][] {
  const size = sizeText === undefined ? items.length : Number(sizeText);
  if (sizeText !== undefined && !(size >= 1)) throw new UsageError(`invalid number "${sizeText}"`);
  return Array.from({ length: Math.ceil(items.length / (size || 1)) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function commandsOf(input: string, options: Options): string[][] {
  const command = options.operands.length > 0 ? options.operands : ['echo'];
  const delimiter = options.has('0') ? '\0' : options.value('d')?.replace('\\n', '\n').replace('\\t', '\t');
  const placeholder = options.has('i') ? '{}' : options.value('I');
  // With a placeholder, blanks do not end an item.
  const itemsOf = (line: string): string[] =>
    placeholder === undefined ? wordsOf(line) : [unquoted(line.trimStart())];
  const records =
    delimiter === undefined
      ? linesOf(input)
          .filter((line) => line.trim())
          .map(itemsOf)
      : input.split(delimiter).flatMap((item, index, all) => (item || index < all.length - 1 ? [[item]] : []));
  if (placeholder !== undefined)
    return records.map((record) => command.map((word) => word.split(placeholder).join(record.join(' '))));
  const batches = options.has('L')
    ? chunked(records, options.value('L')).map((batch) => batch.flat())
    : chunked(records.flat(), options.value('n'));
  return batches.length > 0 || options.has('r') ? batches.map((batch) => [...command, ...batch]) : [command];
}

export const xargs = defineTool('xargs', {
  // Commands take no time here, so -P changes nothing.
  options: 'n|max-args= L|max-lines= I|replace= i d|delimiter= 0|null r|no-run-if-empty t|verbose P|max-procs=',
  stopAtOperand: true,
  async run(tool): Promise<void> {
    const { io, options } = tool;
    const input = await io.stdin.read();
    io.work.spend(2 * input.length);
    for (const words of commandsOf(input, options)) {
      if (options.has('t')) io.err(`${words.join(' ')}\n`);
      const status = await io.run(shellQuote(words), { stdin: '' });
      if (status !== 0) tool.status = status === COMMAND_NOT_FOUND ? COMMAND_NOT_FOUND : SOME_FAILED;
      if (status === COMMAND_NOT_FOUND) return;
    }
  },
});
