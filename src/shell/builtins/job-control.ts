import { TERMINATED } from '../exit-statuses.ts';
import { type Builtin, type Context, complain } from '../interpreter/context.ts';
import { runProgram } from '../interpreter/external.ts';
import type { Job } from '../interpreter/jobs.ts';
import { parseOptions, UsageError } from '../options.ts';

function findJob(name: string, { session }: Context): Job | undefined {
  if (['%', '%%', '%+'].includes(name)) return session.jobs.running().at(-1);
  return session.jobs.all.find((job) => name === `%${job.number}` || name === String(job.pid));
}

async function waitFor(awaited: readonly Job[], { session, waiter }: Context): Promise<void> {
  while (awaited.some((job) => job.coroutine.status === undefined) && !session.jobs.isInterrupted()) {
    const wake = session.jobs.nextWake();
    // A job that waits for itself has no time to wake at.
    if (!Number.isFinite(wake)) return;
    session.steps = 0;
    await waiter.sleep(Math.max(0, wake - session.options.time.now()));
  }
}

const wait: Builtin = async (args, context) => {
  const named = args.flatMap((name) => findJob(name, context) ?? []);
  if (named.length < args.length) return complain(context, `wait: ${args.join(' ')}: no such job`, 127);
  const { firstProcess, jobs } = context.session;
  if (firstProcess.is(context.state)) firstProcess.isWaiting = true;
  await waitFor(args.length > 0 ? named : jobs.running(), context);
  const wasInterrupted = jobs.isInterrupted();
  if (firstProcess.is(context.state)) firstProcess.isWaiting = false;
  if (wasInterrupted) return TERMINATED;
  const status = named.at(-1)?.coroutine.status ?? 0;
  if (!context.state.options.has('interactive')) context.session.jobs.reap();
  return status;
};

const fg: Builtin = ([name = '%%'], context) => {
  const job = findJob(name.replace(/^(?=\d)/, '%'), context);
  if (!job) throw new UsageError('current: no such job');
  context.stdout.write(`${job.text}\n`);
  return wait([String(job.pid)], context);
};

const jobs: Builtin = (args, { session, stdout }) => {
  const options = parseOptions(args, 'l p r');
  const running = session.jobs.running();
  for (const [index, job] of running.entries()) {
    const mark = ['+', '-'][running.length - 1 - index] ?? ' ';
    stdout.write(options.has('p') ? `${job.pid}\n` : `[${job.number}]${mark}  ${'Running'.padEnd(24)}${job.text} &\n`);
  }
  return 0;
};

/** Ends the shell's own jobs, and leaves other processes to the machine's `kill`. */
const kill: Builtin = async (args, context) => {
  const targets = args.filter((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-s');
  const program = context.session.findProgram('kill');
  if (targets.length === 0) throw new UsageError('usage: kill [-SIGNAL] pid | %job ...', 2);
  if (program && targets.every((name) => !name.startsWith('%') && !findJob(name, context)))
    return runProgram(program, args, context);
  for (const name of targets) {
    const job = findJob(name, context);
    if (!job || job.coroutine.status !== undefined)
      throw new UsageError(name.startsWith('%') ? `${name}: no such job` : `(${name}) - No such process`);
    if (!args.includes('-0')) await context.session.jobs.kill(job);
  }
  return 0;
};

export const JOB_BUILTINS: Record<string, Builtin> = { wait, fg, jobs, kill, disown: () => 0 };
