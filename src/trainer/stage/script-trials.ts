// Probes are synchronous and change nothing, so a learner's script runs beforehand, in a world of its own.
import { singleQuoted } from '../../shell/quote.ts';
import { createScriptTerminal } from '../../shell/script-terminal.ts';
import type { World } from '../../world/world.ts';
import type { ScriptOutput, ScriptTrial, TrialResult } from '../grader/scene.ts';

interface TrialOptions {
  /** The question's `later`. */
  later: string | undefined;
  /** Puts the checks to the scene, so that they ask for the trials that they need. */
  ask(): void;
  openWorld(later: string): Promise<World>;
}

interface ScriptTrials {
  /** Throws the fault that the trial met. */
  trialOf(trial: ScriptTrial): TrialResult | undefined;
  runScripts(): Promise<void>;
}

async function outputOf(world: World, host: string, command: string): Promise<ScriptOutput> {
  const output = { stdout: '', stderr: '' };
  const faults: unknown[] = [];
  const terminal = createScriptTerminal('', (text, stream) => {
    output[stream] += text;
  });
  await world.openShell({ terminal, host, onFault: (error) => faults.push(error) }).run(command);
  if (faults.length > 0) throw faults[0];
  return output;
}

async function runTrial(world: World, { host, path, text, reference }: ScriptTrial): Promise<TrialResult> {
  const expected = await outputOf(world, host, reference);
  if (!expected.stdout.trim()) throw new Error(`\`${reference}\` prints nothing. ${expected.stderr}`.trim());
  world.machines.get(host)?.files.write(path, text, { parents: true });
  const output = await outputOf(world, host, `bash ${singleQuoted(path)}`);
  return { expected: expected.stdout, ...output };
}

/** A script is run again only when its text has changed, and each in a new world, so that none spoils the next. */
export function scriptTrials({ later, ask, openWorld }: TrialOptions): ScriptTrials {
  const asked = new Map<string, ScriptTrial>();
  const outcomes = new Map<string, TrialResult | { fault: unknown }>();
  return {
    trialOf(trial): TrialResult | undefined {
      if (later === undefined) throw new Error('the probe `script` needs `later` in its question');
      const key = JSON.stringify(trial);
      const outcome = outcomes.get(key);
      if (outcome && 'fault' in outcome) throw outcome.fault;
      if (!outcome) asked.set(key, trial);
      return outcome;
    },
    async runScripts(): Promise<void> {
      if (later === undefined) return;
      asked.clear();
      ask();
      for (const [key, trial] of asked) {
        const outcome = openWorld(later).then((world) => runTrial(world, trial));
        outcomes.set(key, await outcome.catch((fault: unknown) => ({ fault })));
      }
    },
  };
}
