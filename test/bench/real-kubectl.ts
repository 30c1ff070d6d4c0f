import { execSync } from 'node:child_process';
import { startControlPlane } from '../../scripts/conformance/control-plane/cluster.ts';
import { timeTypicalCommand } from './typical-commands.ts';

const ROUNDS = 3;

/** The commands create objects, so they go only to a control plane that was started for them. */
export async function timeRealKubectl(): Promise<number | undefined> {
  if (!process.env.K8S_BIN) return undefined;
  const { env, stop } = await startControlPlane();
  try {
    return await timeTypicalCommand((command) => execSync(command, { env }), ROUNDS);
  } finally {
    stop();
  }
}
