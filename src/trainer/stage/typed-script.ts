import { type Downloader, withDownloads } from '../../shell/downloads.ts';
import { createScriptTerminal } from '../../shell/script-terminal.ts';
import type { LineResult, Terminal } from '../../shell/terminal.ts';
import type { SessionOptions, World } from '../../world/world.ts';
import type { TypedCommand } from '../habits/calls.ts';

export interface ScriptRun {
  /** Both streams, in order. */
  output: string;
  commands: TypedCommand[];
}

export interface ScriptOptions extends Omit<SessionOptions, 'terminal'> {
  betweenCommands?(): Promise<void>;
  /** Only for a learner's own script. */
  download?: Downloader;
}

/** Feeds a script to a new shell as if it were typed. */
export async function typeScript(world: World, script: string, session: ScriptOptions): Promise<ScriptRun> {
  const run: ScriptRun = { output: '', commands: [] };
  let running: TypedCommand | undefined;
  const typed = createScriptTerminal(script, (text) => {
    run.output += text;
    if (running) running.output += text;
  });
  const terminal: Terminal = {
    ...typed,
    async readLine(request): Promise<LineResult> {
      const { purpose, prompt, lastStatus } = request;
      if (running && lastStatus) running.hasFailed = true;
      if (purpose === 'command') await session.betweenCommands?.();
      const result = await typed.readLine(request);
      if (result.kind !== 'line') return result;
      if (purpose === 'continuation' && running) running.text += `\n${result.text}`;
      if (purpose !== 'command') return result;
      running = { prompt, text: result.text, output: '', hasFailed: false, seconds: 0, edits: [] };
      run.commands.push(running);
      return result;
    },
  };
  await world
    .openShell({ ...session, terminal: session.download ? withDownloads(terminal, session.download) : terminal })
    .interact();
  await world.settle();
  return run;
}
