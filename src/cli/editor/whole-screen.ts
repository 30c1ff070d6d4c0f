import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Exit, Launch } from './launch.ts';

function start(file: string, { args, cwd, env }: Launch): ChildProcess {
  const options = { cwd, stdio: 'inherit', env: { ...process.env, ...env } } as const;
  if (!/\.(cmd|bat)$/i.test(file)) return spawn(file, args, options);
  // Windows runs a batch file, such as VS Code's launcher, only through its command interpreter.
  return spawn([file, ...args].map((word) => `"${word}"`).join(' '), { ...options, shell: true });
}

/** Runs an editor on the real terminal, which must have been lent to it. */
export async function runOnWholeScreen(file: string, launch: Launch, ending: AbortSignal): Promise<Exit> {
  ending.throwIfAborted();
  const child = start(file, launch);
  ending.addEventListener('abort', () => child.kill());
  const [status, signal] = await once(child, 'exit');
  return { status, signal: signal ?? undefined };
}
