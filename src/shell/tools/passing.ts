// Tools that pass their input on, whole or with numbers.

import { linesWithEnds } from '../bytes.ts';
import { convertInteger } from '../conversions.ts';
import { UsageError } from '../options.ts';
import { AS_BYTES } from './text-streams.ts';
import { countOption, defineTool, type ToolRun } from './tool.ts';

function visible(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 128) return `M-${visible(String.fromCharCode(code - 128))}`;
  return code < 32 || code === 127 ? `^${String.fromCharCode(code ^ 64)}` : character;
}

async function copyMarked(tool: ToolRun): Promise<void> {
  const { options } = tool;
  const [squeezes, skipsEmpty, numbers] = [options.has('s'), options.has('b'), options.has('b', 'n')];
  const showsControls = options.has('v', 'A', 'e', 't');
  const showsTabs = options.has('T', 'A', 't');
  const showsEnds = options.has('E', 'A', 'e');
  let [number, wasEmpty, isAtLineStart] = [0, false, true];
  await tool.mapLines((line, ending) => {
    const isRepeat = line === '' && wasEmpty;
    const isNumbered = numbers && isAtLineStart && !(skipsEmpty && line === '');
    [wasEmpty, isAtLineStart] = [line === '', ending !== ''];
    if (squeezes && isRepeat) return '';
    let text = showsControls ? line.replace(/[^\t -~]/g, visible) : line;
    if (showsTabs) text = text.replaceAll('\t', '^I');
    if (showsEnds && ending) text = `${text.replace(/\r$/, '^M')}$`;
    return (isNumbered ? `${String(++number).padStart(6)}\t` : '') + text + ending;
  });
}

const cat = defineTool('cat', {
  options: 'n|number b|number-nonblank s|squeeze-blank A|show-all E|show-ends T|show-tabs v|show-nonprinting e t u',
  encoding: AS_BYTES,
  run: (tool) => (tool.options.inOrder.length > 0 ? copyMarked(tool) : tool.eachChunk(tool.io.out)),
});

const tee = defineTool('tee', {
  options: 'a|append',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const writers = options.operands.flatMap((path) => {
      if (path === '/dev/stdout') return [io.out];
      if (path === '/dev/stderr' || path === '/dev/tty') return [(chunk: Uint8Array) => io.err(chunk.toString())];
      const open = (): ((chunk: Uint8Array) => void) => {
        if (options.has('a')) io.files.append(path, '');
        else io.files.write(path, '');
        return (chunk) => tool.attempt(path, () => io.files.append(path, chunk));
      };
      return tool.attempt(path, open) ?? [];
    });
    await tool.eachChunk((chunk) => {
      for (const write of [...writers, io.out]) write(chunk);
    }, []);
  },
});

const NUMBER_FLAGS = new Map([
  ['rn', ''],
  ['ln', '-'],
  ['rz', '0'],
]);

const nl = defineTool('nl', {
  options:
    'b|body-numbering= n|number-format= w|number-width= s|number-separator= v|starting-line-number= i|line-increment=',
  run(tool): Promise<void> {
    const { options } = tool;
    const [style, flags] = [options.value('b') ?? 't', NUMBER_FLAGS.get(options.value('n') ?? 'rn')];
    if (!/^[atn]$/.test(style)) throw new UsageError(`the numbering style ‘${style}’ is unknown or not simulated`);
    if (flags === undefined) throw new UsageError(`invalid line numbering format: ‘${options.value('n')}’`);
    const [width, step, separator] = [countOption(tool, 'w', 6), countOption(tool, 'i', 1), options.value('s') ?? '\t'];
    let number = countOption(tool, 'v', 1) - step;
    return tool.mapLines((line) => {
      if (style === 'n' || (style === 't' && line === '')) return `${' '.repeat(width + separator.length)}${line}\n`;
      number += step;
      return `${convertInteger({ flags, width, precision: undefined, letter: 'd' }, BigInt(number))}${separator}${line}\n`;
    });
  },
});

const tac = defineTool('tac', {
  options: '',
  async run(tool): Promise<void> {
    for (const text of await tool.texts((path) => `failed to open '${path}' for reading`))
      tool.output.write(linesWithEnds(text).reverse().join(''));
  },
});

const rev = defineTool('rev', {
  options: '',
  run: (tool) => tool.mapLines((line, ending) => [...line].reverse().join('') + ending),
});

export const PASSING_TOOLS = [cat, tee, nl, tac, rev];
