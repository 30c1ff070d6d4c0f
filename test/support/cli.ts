import { execFile } from 'node:child_process';
import type { Result } from './world.ts';

/** Runs the built program without a terminal. */
export function cli(args: string[], { stdin = '', home = 'test/fixtures/no-history' } = {}): Promise<Result> {
  const env = { ...process.env, CKA_TRAINER_HOME: home };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, ['dist/cka-trainer.js', ...args], { env }, (_, stdout, stderr) =>
      resolve({ stdout, stderr, status: child.exitCode }),
    );
    child.stdin.end(stdin);
  });
}
