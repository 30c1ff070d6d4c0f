// What a command line asks for: which word is the expression, and which formats are meant.
import type { Invocation } from '../../program.ts';
import { YqError } from './error.ts';
import type { Flags } from './flags.ts';
import { type FormatName, formatNamed, formatOfFile, type WriteOptions } from './formats/index.ts';
import type { Session } from './session.ts';

const UNSTYLE = '(... | select(tag != "!!str" or (test("(?i)^(y|yes|n|no|on|off)$") | not))) style = ""';

export interface Plan {
  source: string;
  /** `-` is standard input. */
  paths: string[];
  inputFormat: FormatName;
  outputFormat: FormatName;
  writeOptions: WriteOptions;
}

/** The first word is the expression unless a file has that name. */
function sourceAndPaths(io: Invocation, flags: Flags, operands: string[]): Pick<Plan, 'source' | 'paths'> {
  const [first = '-'] = operands;
  const isFile = first !== '' && first.length < 256 && io.files.stat(first)?.kind === 'file';
  const isPiped = !io.stdin.isTerminal && flags['null-input'] !== 'true';
  const paths =
    isPiped && operands.length < 2 && !isFile && !operands.includes('-') ? [...operands, '-'] : [...operands];
  const file = flags['from-file'] ?? (isFile && first.endsWith('.yq') ? paths.shift() : undefined);
  const given = file === undefined ? flags.expression : io.files.read(file).replaceAll('\r\n', '\n');
  const source = given ?? (first === '-' || isFile ? undefined : paths.shift()) ?? '';
  if (flags.prettyPrint !== 'true') return { source, paths };
  return { source: source ? `${source} | ${UNSTYLE}` : UNSTYLE, paths };
}

function formats(session: Session, flags: Flags, path: string): Pick<Plan, 'inputFormat' | 'outputFormat'> {
  const chosen = (name = ''): FormatName | undefined => (/^(auto|a|)$/.test(name) ? undefined : formatNamed(name));
  const output = flags.tojson === 'true' ? 'json' : chosen(flags['output-format']);
  const input = chosen(flags['input-format']);
  const extension = /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? 'yaml';
  if (!input) return { inputFormat: formatOfFile(extension), outputFormat: output ?? formatOfFile(extension) };
  if (!output && path !== '-')
    session.warn(
      `yq default output is now 'auto' (based on the filename extension). Normally yq would output '${extension}', but for backwards compatibility 'yaml' has been set. Please use -oy to specify yaml, or drop the -p flag.`,
    );
  return { inputFormat: input, outputFormat: output ?? 'yaml' };
}

export function planRun(session: Session, flags: Flags, operands: string[]): Plan {
  const { source, paths } = sourceAndPaths(session.io, flags, operands);
  const [path] = paths;
  if (flags.inplace === 'true' && (path === undefined || path === '-'))
    throw new YqError('write in place flag only applicable when giving an expression and at least one file');
  if (flags.inplace === 'true' && flags['split-exp'])
    throw new YqError('write in place cannot be used with split file');
  if (flags['null-input'] === 'true' && path !== undefined)
    throw new YqError('cannot pass files in when using null-input flag');
  const indent = Number(flags.indent ?? 2);
  if (indent < 0) throw new YqError('indent must not be negative');
  const { inputFormat, outputFormat } = formats(session, flags, path ?? '');
  const unwrapsScalars = flags.unwrapScalar ? flags.unwrapScalar === 'true' : ['yaml', 'props'].includes(outputFormat);
  const compactLists = flags['yaml-compact-seq-indent'] === 'true';
  return { source, paths, inputFormat, outputFormat, writeOptions: { indent, unwrapsScalars, compactLists } };
}
