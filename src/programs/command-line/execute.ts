import { NotSimulated } from '../../base/not-simulated.ts';
import type { Invocation } from '../../shell/program.ts';
import { type AnyCommand, type Command, CommandLineError, flagsOf, pathName } from './command.ts';
import { findCommand, firstOperand, unknownCommand } from './find-command.ts';
import { cobraHelp } from './help.ts';
import { type ParsedCall, parseFlags } from './parse-flags.ts';
import { refuseLackingCommand, type Surface } from './surface.ts';

export interface ProgramDefinition<Run, Look> {
  root: Command<Run, Look>;
  /** Where the commands and flags that the trainer lacks are not all declared. */
  real?: Surface;
  /** Makes what the command is handed. The call holds the inherited flags too. */
  open(call: ParsedCall, commandPath: string): Run;
  /** cobra's layout by default. */
  help?(path: readonly AnyCommand[]): string;
}

function checkFlags(path: readonly AnyCommand[], call: ParsedCall): void {
  for (const { key, name, notSimulated, default: unchanged } of call.used) {
    if (notSimulated && call.flags[key] !== unchanged)
      throw new NotSimulated(`${pathName(path)} --${name}`, notSimulated);
  }
  const missing = flagsOf(path).filter(({ key, required }) => required && !call.given(key));
  if (missing.length === 0) return;
  const names = missing.map(({ name }) => `"${name}"`).sort();
  throw new CommandLineError('required', `required flag(s) ${names.join(', ')} not set`, path);
}

/** Finds the command, parses its flags and runs it or prints its help. A wrong line throws CommandLineError. */
export async function execute<Run, Look>(
  { root, real = {}, open, help = cobraHelp }: ProgramDefinition<Run, Look>,
  invocation: Pick<Invocation, 'args' | 'out' | 'err'>,
): Promise<number> {
  const { command, path, words } = findCommand(root, invocation.args);
  if (command.notSimulated) throw new NotSimulated(pathName(path), command.notSimulated);

  const stray = command.subcommands ? firstOperand(path, words) : undefined;
  if (stray !== undefined) refuseLackingCommand(real, path, words[stray] ?? '');
  if (stray !== undefined && command === root) {
    if (words[stray] !== 'help') throw unknownCommand(path, words[stray] ?? '');
    const topic = words.slice(stray + 1);
    const found = findCommand(root, topic).path;
    if (topic.length === 0 || found.length > 1) invocation.out(help(found));
    else invocation.err(`Unknown help topic [\`${topic.join('` `')}\`]\n\n${help(found)}`);
    return 0;
  }

  const call = parseFlags(path, words, real);
  for (const { name, deprecated } of call.used) {
    if (deprecated) invocation.err(`Flag --${name} has been deprecated, ${deprecated}\n`);
  }
  if (call.flags.help || !command.run) {
    invocation.out(help(path));
    return 0;
  }
  checkFlags(path, call);
  return (await command.run(open(call, pathName(path)), call)) ?? 0;
}
