// Usage: npm run compare:bank -- [--record [--again]] [--known] [TASK | TOPIC | DOMAIN]...
// Compares each task's symptom and outcome in the simulator with what a real kubeadm cluster showed.
import { parseArgs } from 'node:util';
import { counted, messageOf } from '../../../src/base/text.ts';
import compileBank from '../../../src/trainer/bank/bank.data.ts';
import { createBank, select } from '../../../src/trainer/bank/create-bank.ts';
import { startKubeadmCluster } from '../nodes/cluster.ts';
import { obstacleTo } from './obstacles.ts';
import { recordRuns } from './record-runs.ts';
import { differences, readRecording } from './recordings.ts';
import { type Run, runsOf, titleOf } from './runs.ts';
import { simulate } from './simulate.ts';

const CLUSTER_LIFE_SECONDS = 6 * 3600;

function count(runs: readonly Run[]): string {
  return `${counted(runs.length, 'run')} of ${counted(new Set(runs.map(({ id }) => id)).size, 'task')}`;
}

function reportUnrecorded(runs: readonly Run[]): void {
  const reasonOf = (run: Run): string =>
    obstacleTo(run) ? `need ${obstacleTo(run)}` : 'are not recorded as they are now';
  for (const reason of new Set(runs.map(reasonOf))) {
    const group = runs.filter((run) => reasonOf(run) === reason);
    console.log(`${count(group)} ${reason}: ${group.map(titleOf).join(', ')}\n`);
  }
}

/** Whether the runs that differ are just those that are known to. */
async function compare(runs: readonly Run[], showsKnown: boolean): Promise<boolean> {
  const recorded = runs.filter(readRecording);
  reportUnrecorded(runs.filter((run) => !recorded.includes(run)));
  const tally = { agree: 0, known: 0, surprises: 0 };
  for (const run of recorded) {
    const recording = readRecording(run);
    if (!recording) continue;
    const found = differences(recording, await simulate(run));
    const [differs, isKnown] = [found.length > 0, recording.differs !== undefined];
    if (!differs) tally.agree++;
    if (differs && isKnown) tally.known++;
    if (differs !== isKnown) tally.surprises++;
    if (differs && (showsKnown || !isKnown)) console.log([`== ${titleOf(run)}`, ...found].join('\n'));
    if (!differs && isKnown) console.log(`${titleOf(run)} agrees now: remove its "differs" line`);
  }
  console.log(`${count(recorded)} compared: ${tally.agree} agree; known differences: ${tally.known}`);
  return tally.surprises === 0;
}

try {
  const { values, positionals: names } = parseArgs({
    options: { record: { type: 'boolean' }, again: { type: 'boolean' }, known: { type: 'boolean' } },
    allowPositionals: true,
  });
  const bank = createBank(compileBank());
  const chosen = names.length > 0 ? names.flatMap((name) => select(bank, name).questions) : bank.questions;
  const runs = [...new Set(chosen)].filter(({ kind }) => kind === 'task').flatMap((task) => runsOf(bank, task));
  if (values.record) {
    const wanted = runs.filter((run) => !obstacleTo(run) && (values.again || !readRecording(run)));
    if (wanted.length > 0) await recordRuns(wanted, () => startKubeadmCluster(CLUSTER_LIFE_SECONDS));
  }
  process.exitCode = (await compare(runs, values.known ?? false)) ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
