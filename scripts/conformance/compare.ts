// Usage: npm run compare -- [--quiet] [--known] [--min PERCENT] [FILE.case | FOLDER]...
// Runs each case with the built `cka-trainer sandbox --script`, and compares every step with its recording.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/base/text.ts';
import { RECORDED_RELEASE } from '../../src/releases/index.ts';
import { CASES_FOLDER, findCases, formatCase, isKnownDifference, parseCase, type Step } from './case-file.ts';
import { resultsOf, scriptOf } from './case-script.ts';
import { isSame } from './mask.ts';

interface Outcome {
  place: string;
  real: Step;
  simulated: Step;
}

function simulate(file: string): Outcome[] {
  const steps = parseCase(readFileSync(file, 'utf8'));
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/cka-trainer.js', 'sandbox', '--script', '-'], {
    input: scriptOf(steps),
    env: { ...process.env, TZ: 'UTC', CKA_TRAINER_KUBERNETES: RECORDED_RELEASE.minor },
    encoding: 'utf8',
    timeout: 120_000,
    maxBuffer: 1 << 26,
  });
  const results = resultsOf(steps, stdout, stderr);
  return steps.map((real, index) => ({ place: `${file}, step ${index + 1}`, real, simulated: results[index] as Step }));
}

function show({ place, real, simulated }: Outcome): void {
  console.log(`== ${place}\n-- real\n${formatCase([real])}-- simulated\n${formatCase([{ ...simulated, notes: [] }])}`);
}

try {
  const { values, positionals } = parseArgs({
    options: { quiet: { type: 'boolean' }, known: { type: 'boolean' }, min: { type: 'string' } },
    allowPositionals: true,
  });
  const outcomes = (positionals.length > 0 ? positionals : [CASES_FOLDER]).flatMap(findCases).flatMap(simulate);
  if (outcomes.length === 0) throw new Error('there are no steps to compare');
  const misses = outcomes.filter(({ real, simulated }) => !isSame(real, simulated));
  const unknown = misses.filter(({ real }) => !isKnownDifference(real));
  const fixed = outcomes.filter((outcome) => isKnownDifference(outcome.real) && !misses.includes(outcome));
  if (!values.quiet) (values.known ? misses : unknown).forEach(show);
  for (const { place } of fixed) console.log(`${place} matches now: remove its "# differs" line`);

  const matched = outcomes.length - misses.length;
  const percent = (100 * matched) / outcomes.length;
  const known = misses.length - unknown.length;
  console.log(`${matched}/${outcomes.length} steps match (${percent.toFixed(1)}%); known differences: ${known}`);
  const holds = values.min === undefined ? unknown.length + fixed.length === 0 : percent >= Number(values.min);
  process.exitCode = holds ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
