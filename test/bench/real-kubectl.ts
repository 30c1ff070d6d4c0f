import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { timeTypicalCommand } from './typical-commands.ts';

const ROUNDS = 3;

interface Reference {
  /** With a PATH that has kubectl, and a kubeconfig. */
  env: NodeJS.ProcessEnv;
  stop(): void;
}

/** The commands create objects, so they go only to a control plane that was started for them. */
export async function timeRealKubectl(): Promise<number | undefined> {
  const module = process.env.K8S_REFERENCE;
  if (!module) return undefined;
  const { startReference } = await import(pathToFileURL(resolve(module)).href);
  const { env, stop }: Reference = await startReference();
  try {
    return await timeTypicalCommand((command) => execSync(command, { env }), ROUNDS);
  } finally {
    stop();
  }
}
