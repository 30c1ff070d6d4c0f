import { fileProblem } from '../dialects/wording.ts';
import { reasonOf } from '../file-errors.ts';
import type { Redirection } from './ast.ts';
import { type Context, meteredFilesOf } from './context.ts';
import { ShellError } from './signals.ts';
import { DISCARD, type Sink, Source } from './streams.ts';
import { Words } from './words.ts';

const DESCRIPTOR_PATH = /^\/(?:dev\/fd|proc\/self\/fd)\/([0-2])$/;
const STANDARD_PATHS = ['/dev/stdin', '/dev/stdout', '/dev/stderr', '/dev/tty'];

function descriptor(context: Context, number: number): Sink | Source {
  const stream = [context.stdin, context.stdout, context.stderr][number] ?? context.others?.get(number);
  if (!stream) throw new ShellError(`${number}: Bad file descriptor`);
  return stream;
}

function withDescriptor(context: Context, number: number, stream: Sink | Source): Context {
  if (number > 2) return { ...context, others: new Map(context.others).set(number, stream) };
  if (number === 0) return { ...context, stdin: stream instanceof Source ? stream : Source.of('') };
  return { ...context, [number === 1 ? 'stdout' : 'stderr']: stream instanceof Source ? DISCARD : stream };
}

function standardStream(path: string, context: Context): Sink | Source | undefined {
  const number = Number(DESCRIPTOR_PATH.exec(path)?.[1] ?? Math.min(STANDARD_PATHS.indexOf(path), 2));
  return number < 0 ? undefined : descriptor(context, number);
}

function openForWriting(path: string, append: boolean, context: Context): Sink {
  if (path === '/dev/null') return DISCARD;
  const files = meteredFilesOf(context);
  if (append) files.append(path, '');
  else files.write(path, '');
  return { isTerminal: false, write: (content) => files.append(path, content) };
}

function open(path: string, operator: string, context: Context): Sink | Source {
  if (/^\/dev\/(tcp|udp)\//.test(path)) throw new ShellError(`not simulated: ${path}; use nc -z or curl`);
  try {
    if (operator === '>' && context.state.options.has('noclobber') && meteredFilesOf(context).stat(path)?.size) {
      throw new ShellError(`${path}: cannot overwrite existing file`);
    }
    if (operator.startsWith('<'))
      return standardStream(path, context) ?? Source.of(meteredFilesOf(context).readBytes(path), { isFile: true });
    return standardStream(path, context) ?? openForWriting(path, operator.endsWith('>>'), context);
  } catch (error) {
    const { speaker } = context.state;
    const problem = fileProblem(speaker, operator.startsWith('<') ? 'read' : 'write', path, reasonOf(error));
    throw new ShellError(problem, speaker?.dialect === 'dash' ? 2 : 1);
  }
}

/** The context with one more redirection in force. */
export async function redirect({ fd, operator, target }: Redirection, context: Context): Promise<Context> {
  const words = new Words(context);
  const number = fd ?? (operator.startsWith('<') ? 0 : 1);
  if (target.type === 'HereDoc') {
    const text = await words.hereDocument(target.content);
    return withDescriptor(context, number, Source.of(target.stripTabs ? text.replace(/^\t+/gm, '') : text));
  }
  if (operator === '<<<') return withDescriptor(context, number, Source.of(`${await words.text(target)}\n`));
  const [path, ...more] = await words.fields([target]);
  if (path === undefined || more.length > 0) {
    const [part] = target.parts;
    throw new ShellError(`${part?.type === 'ParameterExpansion' ? `$${part.parameter}` : path}: ambiguous redirect`);
  }
  if (operator.endsWith('&') && /^(\d+|-)$/.test(path)) {
    return withDescriptor(context, number, path === '-' ? DISCARD : descriptor(context, Number(path)));
  }
  const stream = open(path, operator, context);
  if (operator.includes('&')) return withDescriptor(withDescriptor(context, 1, stream), 2, stream);
  return withDescriptor(context, number, stream);
}
