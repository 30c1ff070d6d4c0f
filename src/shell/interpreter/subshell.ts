import { isPosix } from '../dialects/dialect.ts';
import { type Context, complain, deeper } from './context.ts';
import { BrokenPipe, Exit, LoopJump, Return, ShellError } from './signals.ts';
import { lineStartsOf, parseScript } from './syntax.ts';

const BROKEN_PIPE_STATUS = 141;

/** Runs the work of a process of its own, which `exit` and fatal mistakes end without ending its parent. */
export async function runAsProcess(context: Context, work: () => Promise<number>): Promise<number> {
  const status = await untilExit(context, work);
  const trap = context.state.traps.get('EXIT');
  if (!trap) return status;
  context.state.traps.delete('EXIT');
  context.state.status = status;
  return untilExit(context, () => runText(trap, context).then(() => status));
}

async function untilExit(context: Context, work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Exit || error instanceof Return) return error.status;
    if (error instanceof LoopJump) return 0;
    if (error instanceof BrokenPipe) return BROKEN_PIPE_STATUS;
    if (error instanceof ShellError) return complain(context, error.message, error.status);
    throw error;
  }
}

export async function runText(text: string, context: Context, isWholeScript = false): Promise<number> {
  const { session, state } = context;
  const script = parseScript(text, isPosix(state.speaker));
  if (isWholeScript && state.speaker?.dialect !== 'dash') session.firstProcess.execsLastCommand(state, script);
  return session.execute(script.statements, deeper(context), lineStartsOf(script, text));
}
