import type { ScriptNode } from 'just-bash';
import { LimitExceeded } from '../../base/limits.ts';
import { isPosix } from '../dialects/dialect.ts';
import { INTERRUPTED, SYNTAX_STATUS } from '../exit-statuses.ts';
import { isWithin } from '../paths.ts';
import type { LineRequest } from '../terminal.ts';
import { complete } from './completion.ts';
import { aliasesInForce, type Context, complain, filesOf, restartLimits } from './context.ts';
import { reportFault } from './external.ts';
import { HistoryExpansion } from './history-expansion.ts';
import { Abort, Exit, Interrupt, Kill, LoopJump, Return, ShellError } from './signals.ts';
import { terminalStreams } from './streams.ts';
import { runAsProcess, runText } from './subshell.ts';
import { readScript } from './syntax.ts';
import { createWaiter } from './waiter.ts';

/** The context for one command line, with its limits at zero. */
export function freshContext({ session, state }: Pick<Context, 'session' | 'state'>): Context {
  restartLimits(session);
  const waiter = session.jobs.around(createWaiter(session.options));
  return {
    session,
    state,
    waiter,
    aliases: aliasesInForce(state),
    depth: session.options.depth ?? 0,
    ...terminalStreams(session.options.terminal, !session.options.longRunning),
    ...state.redirected,
  };
}

/** Runs a command line to its end, whatever happens in it. Only the end of the shell itself gets past. */
export async function runLine(context: Context, work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Exit || error instanceof Kill) throw error;
    if (error instanceof Interrupt) return INTERRUPTED;
    if (error instanceof Return || error instanceof LoopJump) return 0;
    const fresh = freshContext(context);
    if (error instanceof ShellError) return complain(fresh, error.message, error.status);
    if (error instanceof Abort || error instanceof LimitExceeded) return complain(fresh, error.message);
    reportFault(error, fresh);
    return 1;
  }
}

export async function readStartupFile(context: Context): Promise<void> {
  const files = filesOf(context);
  const path = `${context.state.user.home}/.bashrc`;
  if (files.allows(path, 'read')) await runLine(context, () => runText(files.read(path), context));
}

function promptOf(context: Context): string {
  const { user, cwd, speaker } = context.state;
  const folder = user.home !== '/' && isWithin(cwd, user.home) ? `~${cwd.slice(user.home.length)}` : cwd;
  const sign = user.uid === 0 ? '#' : '$';
  if (isPosix(speaker)) return speaker?.dialect === 'ash' ? `${folder} ${sign} ` : `${sign} `;
  const { hostname, promptHost = hostname } = context.session.options;
  return `${user.name}@${promptHost}:${folder}${sign} `;
}

/** The line with `!!` and the like put in, which is then shown. Undefined where nothing is to be run. */
function withHistoryExpanded(line: string, before: string, context: Context): string | undefined {
  const { history } = context.session;
  if (!context.state.options.has('histexpand') || !/^\^|!/.test(line)) return line;
  const expansion = new HistoryExpansion(line, before, history);
  try {
    const expanded = expansion.expand();
    if (expanded !== line) context.stderr.write(`${expanded}\n`);
    if (!expansion.isOnlyShown) return expanded;
    history.push(expanded);
  } catch (error) {
    if (!(error instanceof ShellError || error instanceof Abort)) throw error;
    complain(context, error.message);
  }
  return undefined;
}

/** Reads lines until they make a command. Gives a status where they come to nothing. */
async function readCommand(context: Context): Promise<ScriptNode | number | 'end'> {
  const { session, state } = context;
  let request: LineRequest = { prompt: promptOf(context), purpose: 'command', lastStatus: state.status };
  let reading: ReturnType<typeof readScript> | undefined;
  let text = '';
  for (;;) {
    const result = await session.options.terminal.readLine({ ...request, complete: (line) => complete(line, context) });
    if (result.kind === 'interrupt') return INTERRUPTED;
    if (result.kind === 'end') {
      if (reading?.kind !== 'unfinished') return 'end';
      complain(context, reading.problem);
      return reading.script ?? SYNTAX_STATUS;
    }
    const isInHereDocument = reading?.kind === 'unfinished' && reading.awaited !== undefined;
    const line = isInHereDocument ? result.text : withHistoryExpanded(result.text, text, context);
    if (line === undefined) return state.status;
    text += `${line}\n`;
    // Parsing at each line of a long heredoc would take quadratic time.
    if (reading?.kind === 'unfinished' && reading.awaited && !result.text.includes(reading.awaited)) {
      delete reading.script;
      continue;
    }
    reading = readScript(text);
    if (reading.kind !== 'unfinished' && text.trim() !== '') session.history.push(text.trimEnd());
    if (reading.kind === 'complete') return reading.script;
    if (reading.kind === 'wrong') return complain(context, reading.problem, SYNTAX_STATUS);
    request = { prompt: '> ', purpose: 'continuation' };
  }
}

function reportEndedJobs(context: Context): void {
  if (!context.state.options.has('interactive')) return;
  for (const { number, text, killed, coroutine } of context.session.jobs.reap()) {
    const outcome = coroutine.status === 0 ? 'Done' : `Exit ${coroutine.status}`;
    context.stderr.write(`[${number}]+  ${(killed ? 'Terminated' : outcome).padEnd(24)}${text}\n`);
  }
}

/** Reads commands from the terminal and runs them, until `exit` or the end of input. */
export async function promptLoop(shell: Pick<Context, 'session' | 'state'>): Promise<number> {
  const { session, state } = shell;
  if (session.options.terminal.interactive) state.options.add('interactive');
  if (session.options.terminal.interactive && !isPosix(state.speaker)) state.options.add('histexpand');
  return runAsProcess(freshContext(shell), async () => {
    for (;;) {
      reportEndedJobs(freshContext(shell));
      const command = await readCommand(freshContext(shell));
      if (command === 'end') return state.status;
      if (typeof command === 'number') state.status = command;
      else if (command.statements.length > 0) {
        const context = freshContext(shell);
        state.status = await runLine(context, async () => {
          await session.jobs.runDue();
          return session.execute(command.statements, context);
        });
      }
    }
  });
}
