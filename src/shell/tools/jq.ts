import { stringify } from 'yaml';
import { messageOf } from '../../base/text.ts';
import { parseYamlDocuments, YamlError } from '../../base/yaml/read.ts';
import { UsageError } from '../options.ts';
import { runJq, unquoted } from './jq-engine.ts';
import { defineTool, type ToolRun } from './tool.ts';

const BINDINGS = ['--arg', '--argjson', '--rawfile'];
const PASSED_ON = [...'cnRsSe'];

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
    const shown = options.has('r') || options.has('j') ? results.map(unquoted) : results;
    io.out(shown.map((result) => (options.has('j') ? result : `${result}\n`)).join(''));
    io.err(stderr.replaceAll('/dev/stdin', paths.at(-1) ?? '<stdin>'));
    tool.status = tool.status === 0 ? status : 2;
  },
});

function documentsOf(text: string): string {
  try {
    return parseYamlDocuments(text)
      .map((document) => JSON.stringify(document))
      .join('\n');
  } catch (error) {
    throw error instanceof YamlError ? new UsageError(`bad file: ${messageOf(error)}`) : error;
  }
}

function asYaml(results: readonly string[]): string {
  const isDocument = (result: string): boolean => /^\{.*"kind":/.test(result);
  const texts = results.map((result) =>
    /^[[{]/.test(result) ? stringify(JSON.parse(result), { version: '1.1', lineWidth: 0 }) : `${unquoted(result)}\n`,
  );
  return texts.join(results.every(isDocument) ? '---\n' : '');
}

/** The command line of the yq that the exam has, with jq's filters, which its own follow closely. Comments are lost. */
export const yq = defineTool('yq', {
  options:
    'i|inplace o|output-format= I|indent= P|prettyPrint r|unwrapScalar y|yaml-output n|null-input e|exit-status M|no-colors C|colors',
  respell: (args) =>
    args.filter((arg, index) => index > 0 || !/^(e|eval)$/.test(arg)).map((arg) => arg.replace(/^(-[oI])=/, '$1')),
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const [first = '.'] = options.operands;
    const [query = '.', ...paths] =
      io.files.stat(first)?.kind === 'file' ? ['.', ...options.operands] : options.operands;
    const texts = options.has('n') ? [] : await tool.texts(undefined, paths);
    if (tool.status !== 0) return;
    const isJson = /^j(son)?$/.test(options.value('o') ?? '');
    const flags = [
      ...[...'ne'].filter((letter) => options.has(letter)),
      ...(isJson && options.value('I') !== '0' ? [] : ['c']),
    ];
    const filter = query.replace(/\b(?:str)?env\((\w+)\)/g, '$$ENV.$1');
    const { results, stderr, status } = await runJq(
      io,
      texts.map(documentsOf).join('\n'),
      filter,
      flags.map((letter) => `-${letter}`),
    );
    const output = isJson
      ? results.map((result) => `${options.has('r') ? unquoted(result) : result}\n`).join('')
      : asYaml(results);
    const [path] = paths;
    io.err(stderr.replaceAll('jq:', 'yq:'));
    tool.status = Number(status !== 0);
    if (!options.has('i') || path === undefined) io.out(output);
    else if (status === 0) tool.attempt(path, () => io.files.write(path, output));
  },
});
