import { createScriptTerminal } from '../../shell/script-terminal.ts';
import type { LineResult, Terminal } from '../../shell/terminal.ts';
import type { SessionOptions, World } from '../../world/world.ts';

export interface ScriptRun {
  /** Both streams, in order. */
  output: string;
  /** The first command that did not succeed. */
  failure?: { command: string; output: string };
}

export interface ScriptOptions extends Omit<SessionOptions, 'terminal'> {
  betweenCommands?(): Promise<void>;
}

/** Feeds a script to a new shell as if it were typed. */
export async function typeScript(world: World, script: string, session: ScriptOptions): Promise<ScriptRun> {
  const run: ScriptRun = { output: '' };
  let latest = { command: '', outputStart: 0 };
  const typed = createScriptTerminal(script, (text) => {
    run.output += text;
  });
  const terminal: Terminal = {
    ...typed,
    async readLine(request): Promise<LineResult> {
      if (request.lastStatus) run.failure ??= { command: latest.command, output: run.output.slice(latest.outputStart) };
      if (request.purpose === 'command') await session.betweenCommands?.();
      const result = await typed.readLine(request);
      if (request.purpose === 'command' && result.kind === 'line') {
        latest = { command: result.text, outputStart: run.output.length };
      }
      return result;
    },
  };
  await world.openShell({ ...session, terminal }).interact();
  await world.settle();
  return run;
}
