import { aliasesInForce, type Builtin, type Context, complain } from '../interpreter/context.ts';
import { builtinNamed, findOnPath, runExternal } from '../interpreter/external.ts';
import { parseOptions } from '../options.ts';
import { singleQuoted } from '../quote.ts';

/** Builtins here that are files on a real machine, some of them as well. */
const FILES_ONLY = ['ash', 'bash', 'dash', 'sh', 'which'];
const FILES_TOO = [...FILES_ONLY, '[', 'echo', 'false', 'kill', 'printf', 'pwd', 'test', 'true'];

function pathOf(name: string, context: Context): string | undefined {
  const isProgram = (FILES_TOO.includes(name) && builtinNamed(name, context)) || context.session.findProgram(name);
  const folder = context.session.options.sh === 'ash' ? '/bin' : '/usr/bin';
  return findOnPath(name, context) ?? (isProgram ? `${folder}/${name}` : undefined);
}

function identify(name: string, context: Context): { kind: string; brief: string; sentence: string } | undefined {
  const alias = aliasesInForce(context.state).get(name);
  if (alias !== undefined)
    return { kind: 'alias', brief: `alias ${name}=${singleQuoted(alias)}`, sentence: `aliased to \`${alias}'` };
  if (context.state.functions.has(name)) return { kind: 'function', brief: name, sentence: 'a function' };
  if (builtinNamed(name, context) && !FILES_ONLY.includes(name))
    return { kind: 'builtin', brief: name, sentence: 'a shell builtin' };
  const path = pathOf(name, context);
  return path === undefined ? undefined : { kind: 'file', brief: path, sentence: path };
}

function printEach(names: readonly string[], context: Context, lineFor: (name: string) => string | undefined): number {
  const lines = names.map(lineFor);
  for (const line of lines) if (line !== undefined) context.stdout.write(`${line}\n`);
  return lines.includes(undefined) ? 1 : 0;
}

const type: Builtin = (args, context) => {
  const options = parseOptions(args, 'a t p|P');
  return printEach(options.operands, context, (name) => {
    const found = identify(name, context);
    if (options.has('p')) return pathOf(name, context);
    if (options.has('t')) return found?.kind;
    if (!found) complain(context, `type: ${name}: not found`);
    return found && `${name} is ${found.sentence}`;
  });
};

const command: Builtin = (args, context) => {
  const options = parseOptions(args, 'p v V', true);
  if (options.has('V')) return type(options.operands, context);
  if (options.has('v')) return printEach(options.operands, context, (name) => identify(name, context)?.brief);
  const [name, ...rest] = options.operands;
  return name === undefined ? 0 : runExternal(name, rest, context);
};

const which: Builtin = (args, context) =>
  printEach(parseOptions(args, 'a').operands, context, (name) => pathOf(name, context));

export const LOOKUP_BUILTINS: Record<string, Builtin> = { type, command, builtin: command, which };
