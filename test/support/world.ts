import { createScriptTerminal } from '../../src/shell/script-terminal.ts';
import { pacedTerminal } from '../../src/world/paced-terminal.ts';
import { createWorld, type WorldOptions } from '../../src/world/world.ts';

export interface Result {
  stdout: string;
  stderr: string;
  status: number;
}

export const START_TIME = Date.parse('2026-03-02T09:00:00Z');

async function open(script: string, options: Partial<WorldOptions>) {
  const world = await createWorld({ seed: 0, startTime: START_TIME, addons: [], ...options });
  const output = { stdout: '', stderr: '' };
  const faults: unknown[] = [];
  const terminal = createScriptTerminal(script, (text, stream) => {
    output[stream] += text;
  });
  const shell = world.openShell({ terminal: pacedTerminal(terminal, world), onFault: (fault) => faults.push(fault) });
  async function capture(action: () => Promise<number>): Promise<Result> {
    Object.assign(output, { stdout: '', stderr: '' });
    const status = await action();
    if (faults.length > 0) throw faults.pop();
    return { ...output, status };
  }
  return { world, shell, capture };
}

/** A learner's shell on a fresh standard cluster. A fault of the trainer fails the test. */
export async function openSandbox(options: Partial<WorldOptions> = {}) {
  const { world, shell, capture } = await open('', options);
  return { world, run: (command: string) => capture(() => shell.run(command)) };
}

/** Feeds a script to a fresh standard cluster as if it were typed, as `sandbox --script` does. */
export async function runScript(script: string, options: Partial<WorldOptions> = {}): Promise<Result> {
  const { shell, capture } = await open(script, options);
  return capture(() => shell.interact());
}
