import { runJq } from './jq-engine.ts';
import { defineTool, type ToolRun } from './tool.ts';

const BINDINGS = ['--arg', '--argjson', '--rawfile'];
const PASSED_ON = [...'cnRsSe'];

const unquoted = (result: string): string => (result.startsWith('"') ? JSON.parse(result) : result);

/** Gives the options that take two values one each: `--arg NAME --arg VALUE`. */
function withSingleValues(args: readonly string[]): string[] {
  return args.flatMap((arg, index) =>
    BINDINGS.includes(args[index - 2] ?? '') ? [args[index - 2] ?? '', arg] : [arg],
  );
}

function bindingFlags({ options, io }: ToolRun): string[] {
  return BINDINGS.flatMap((flag) =>
    options.values(flag.slice(2)).flatMap((word, index) => {
      if (index % 2 === 0) return [flag === '--rawfile' ? '--arg' : flag, word];
      return flag === '--rawfile' ? io.files.read(word) : word;
    }),
  );
}

export const jq = defineTool('jq', {
  options:
    'r|raw-output j|join-output c|compact-output n|null-input R|raw-input s|slurp S|sort-keys e|exit-status f|from-file M|monochrome-output C|color-output tab indent= arg= argjson= rawfile=',
  respell: withSingleValues,
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const [program = '.', ...paths] = options.operands;
    const query = options.has('f') ? io.files.read(program) : program;
    const readsInput = !options.has('n') || /\binputs?\b/.test(query);
    const texts = readsInput ? await tool.texts((path) => `error: Could not open ${path}`, paths) : [];
    const flags = [
      ...PASSED_ON.filter((letter) => options.has(letter)).map((letter) => `-${letter}`),
      ...(options.has('tab') ? ['--tab'] : []),
      ...options.values('indent').flatMap((width) => (width === '0' ? ['-c'] : ['--indent', width])),
      ...bindingFlags(tool),
    ];
    // The engine trims what it prints, so strings are unquoted here.
    const { results, stderr, status } = await runJq(io, texts.join(''), query, flags);
    const shown = options.has('r', 'j') ? results.map(unquoted) : results;
    io.out(shown.map((result) => (options.has('j') ? result : `${result}\n`)).join(''));
    io.err(stderr.replaceAll('/dev/stdin', paths.at(-1) ?? '<stdin>'));
    tool.status = tool.status === 0 ? status : 2;
  },
});
