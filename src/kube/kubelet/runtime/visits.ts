import { SECOND } from '../../../base/clock.ts';
import { linesOf } from '../../../shell/bytes.ts';
import { KILLED } from '../../../shell/exit-statuses.ts';
import type { Files } from '../../../shell/files.ts';
import type { Invocation, Time } from '../../../shell/program.ts';
import type { Terminal } from '../../../shell/terminal.ts';
import { ApiError } from '../../api/errors.ts';
import type { Streams } from '../../api/node-agent.ts';
import { failedExec, isBareShell, scriptOf } from './command-line.ts';
import type { ContainerRun } from './container-run.ts';

/** A visitor's sleep moves the visitor's own time. */
function timeOf(caller: Invocation): Time {
  return { now: () => caller.now(), sleep: (delay) => caller.sleep(delay), settle: () => caller.settle() };
}

/** The caller's terminal, whose input ends when the container does. */
function terminalFor(run: ContainerRun, { terminal }: Invocation, logged: boolean): Terminal {
  return {
    interactive: terminal.interactive,
    write: (text, stream) => {
      if (logged) run.launch.log.write(text, stream);
      terminal.write(text, stream);
    },
    clear: () => terminal.clear(),
    readLine: async (request) => (run.exit ? { kind: 'end' } : terminal.readLine(request)),
    edit: (request) => terminal.edit(request),
    page: (text) => terminal.page(text),
    pause: (delay) => terminal.pause(delay),
  };
}

function cannotExec(run: ContainerRun, command: string): ApiError {
  const cause = failedExec(run.launch, command);
  // The kubelet and the API server each add the first words.
  const lead = 'Internal error occurred: '.repeat(2);
  return new ApiError('InternalError', `${lead}error executing command in container: ${cause}`);
}

export function archive(run: ContainerRun): Files {
  const { disk, user, cwd } = run.launch;
  if (!run.mayHave('tar')) throw cannotExec(run, 'tar');
  return disk.open().as(user, cwd);
}

/** Runs a command beside the main process, on the caller's streams. */
export async function exec(
  run: ContainerRun,
  argv: readonly string[],
  caller: Invocation,
  { stdin }: Streams,
): Promise<number> {
  const shell = run.openShell(terminalFor(run, caller, false), timeOf(caller));
  const [command = ''] = argv;
  if (!(await run.has(shell, command))) throw cannotExec(run, command);
  if (isBareShell(argv) && !stdin) return 0;
  const status = await shell.runFor(caller, scriptOf(argv), { stdin });
  return run.exit && status === 0 && isBareShell(argv) ? KILLED : status;
}

async function passInput(run: ContainerRun, caller: Invocation, piped: string[] | undefined): Promise<void> {
  if (!piped) run.feed?.(await caller.terminal.readLine({ prompt: '', purpose: 'input' }));
  else {
    const text = piped.shift();
    run.feed?.(text === undefined ? { kind: 'end' } : { kind: 'line', text });
  }
  await caller.settle();
}

/** Joins the main process until it ends or the caller leaves. */
export async function attach(run: ContainerRun, caller: Invocation, { stdin, tty }: Streams): Promise<number> {
  const { argv, log } = run.launch;
  if (stdin && isBareShell(argv)) {
    const shell = run.openShell(terminalFor(run, caller, true), timeOf(caller));
    const status = await shell.runFor(caller, scriptOf(argv), { stdin });
    run.end(status);
    return status;
  }
  const input = stdin && !caller.stdin.isTerminal ? await caller.stdin.read() : undefined;
  const piped = input === undefined ? undefined : linesOf(input);
  // What was written at this very instant would have reached a real terminal.
  const unseen = run.startedAt === caller.now() ? log.output() : [];
  const stopWatching = log.writes.add((output) => unseen.push(output));
  try {
    for (;;) {
      // A terminal has one stream.
      for (const { text, stream } of unseen.splice(0)) caller[stream === 'stderr' && !tty ? 'err' : 'out'](text);
      if (run.exit) return run.exit.code;
      if (stdin && run.feed) await passInput(run, caller, piped);
      else if (!(await caller.follow(SECOND))) return 0;
    }
  } finally {
    stopWatching();
  }
}
