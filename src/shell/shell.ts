import { Random } from '../base/random.ts';
import { BUILTINS } from './builtins/index.ts';
import { KILLED } from './exit-statuses.ts';
import { newState } from './interpreter/children.ts';
import type { Context, Session } from './interpreter/context.ts';
import { execute } from './interpreter/execute.ts';
import { FirstProcess } from './interpreter/first-process.ts';
import { Jobs } from './interpreter/jobs.ts';
import { freshContext, promptLoop, readStartupFile, runLine } from './interpreter/prompt-loop.ts';
import { Kill } from './interpreter/signals.ts';
import { Source } from './interpreter/streams.ts';
import { runAsProcess, runText } from './interpreter/subshell.ts';
import type { Invocation, Program } from './program.ts';
import type { Shell, ShellOptions } from './shell-options.ts';
import { TOOLS } from './tools/index.ts';
import { Work } from './work.ts';

export const DEFAULT_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';

function createSession(options: ShellOptions): Session {
  const isInstalled = (name: string): boolean => options.isInstalled?.(name) ?? true;
  const firstProcess = new FirstProcess();
  return {
    options,
    builtins: BUILTINS,
    history: [],
    jobs: new Jobs(
      () => options.time.now(),
      () => firstProcess.isWaiting && firstProcess.pendingTrap !== undefined,
    ),
    firstProcess,
    random: new Random(`${options.hostname}/${options.time.now()}`),
    startedAt: options.time.now(),
    substitutions: [],
    steps: 0,
    work: new Work(),
    findProgram(name): Program | undefined {
      const program = options.programs.findLast((candidate) => candidate.name === name) ?? TOOLS.get(name);
      return program && isInstalled(name) ? program : options.standIn?.(name);
    },
    programNames: () => [...options.programs.map(({ name }) => name), ...TOOLS.keys()].filter(isInstalled),
    execute,
  };
}

function startingEnv({ user, env, sh }: ShellOptions): Record<string, string> {
  const login = { USER: user.name, LOGNAME: user.name, SHELL: '/bin/bash', LANG: 'C.UTF-8' };
  return { PATH: DEFAULT_PATH, HOME: user.home, ...(sh ? {} : login), ...env };
}

function onStreamsOf(caller: Invocation, context: Context, stdin: boolean): Context {
  return {
    ...context,
    depth: caller.depth,
    stdin: stdin ? new Source(() => caller.stdin.readChunk(), caller.stdin.isTerminal) : Source.of(''),
    stdout: { isTerminal: caller.stdoutIsTerminal, write: (content) => caller.out(content) },
    stderr: { isTerminal: false, write: (content) => caller.err(content.toString()) },
    waiter: context.session.jobs.around({
      sleep: (time) => caller.sleep(time),
      follow: (time) => caller.follow(time),
      flush: async () => {},
    }),
  };
}

/** The rejection of `Time.sleep` ends a shell without a word. */
function quietly(run: Promise<number>): Promise<number> {
  return run.catch((error: unknown) => {
    if (error instanceof Kill) return KILLED;
    throw error;
  });
}

export function createShell(options: ShellOptions): Shell {
  const { user, cwd = user.home } = options;
  const shell = {
    session: createSession(options),
    state: newState({ user, cwd, scriptName: 'bash' }, startingEnv(options)),
  };
  shell.state.variables.update('PWD', { exported: true });
  let startup: Promise<number> | undefined;

  /** Reads ~/.bashrc, once. Its aliases are expanded only in commands that are typed. */
  function start({ isTyped }: { isTyped: boolean }): Promise<number> {
    if (isTyped && !startup) shell.state.options.add('expand_aliases');
    const context = freshContext(shell);
    startup ??= runAsProcess(context, () => readStartupFile(context).then(() => 0));
    return startup;
  }

  return {
    async run(script): Promise<number> {
      await start({ isTyped: true });
      const context = freshContext(shell);
      shell.state.status = await quietly(runAsProcess(context, () => runLine(context, () => runText(script, context))));
      return shell.state.status;
    },
    async runFor(caller, script, { stdin }): Promise<number> {
      await start({ isTyped: false });
      const context = onStreamsOf(caller, freshContext(shell), stdin);
      return runAsProcess(context, () => runText(script, context));
    },
    async interact(): Promise<number> {
      await start({ isTyped: !options.isPiped });
      return quietly(promptLoop(shell));
    },
    signal: (name) => shell.session.firstProcess.signal(name),
  };
}
