// What the real cluster showed: a file for each task, with an entry for each cause.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import * as z from 'zod';
import { changes, type Facts } from './facts.ts';
import type { Run } from './runs.ts';
import type { Simulation, TypedCommand } from './simulate.ts';

const FOLDER = join(import.meta.dirname, '../../../test/conformance/bank');
const UNCHANGED = 'as before the run';

const facts = z.record(z.string(), z.string());
const recordingSchema = z.strictObject({
  differs: z.string().optional(),
  digest: z.number(),
  setUp: facts,
  solution: facts,
});

/** `differs` explains a known difference, and is the only part that may be edited. */
export type Recording = z.infer<typeof recordingSchema>;

const fileOf = ({ id }: Run): string => join(FOLDER, `${id}.yaml`);

function readFile(run: Run): Record<string, Recording> {
  if (!existsSync(fileOf(run))) return {};
  return z.record(z.string(), recordingSchema).parse(parse(readFileSync(fileOf(run), 'utf8')));
}

/** Gives nothing where the task's scripts have changed since. */
export function readRecording(run: Run): Recording | undefined {
  const recording = readFile(run)[run.cause];
  return recording?.digest === run.digest ? recording : undefined;
}

export function writeRecording(run: Run, recording: Recording): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(fileOf(run), stringify({ ...readFile(run), [run.cause]: recording }, { lineWidth: 0 }));
}

export function failureFacts(commands: readonly TypedCommand[]): Facts {
  const failed = commands.filter(({ status }) => status !== 0);
  return Object.fromEntries(failed.map(({ text, status }) => [`status of ${text.split('\n')[0]}`, String(status)]));
}

/** A few lines for each fact on which the two sides disagree. */
export function differences(recording: Recording, simulation: Simulation): string[] {
  return (['setUp', 'solution'] as const).flatMap((phase) => {
    const { facts, shells } = simulation[phase];
    const [real, simulated] = [recording[phase], { ...facts, ...failureFacts(shells.flat()) }];
    const shown = (value = UNCHANGED): string => value.replaceAll('\n', '\n               ');
    return Object.keys(changes(real, simulated)).map((subject) =>
      [
        `  after the ${phase === 'setUp' ? 'set-up' : phase}: ${subject}`,
        `    real:      ${shown(real[subject])}`,
        `    simulated: ${shown(simulated[subject])}`,
      ].join('\n'),
    );
  });
}
