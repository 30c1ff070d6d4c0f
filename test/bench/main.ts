// `npm run bench`: measures every speed target in one run, and prints the table of docs/performance.md.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { BUNDLE_OPTIONS } from '../../scripts/bundle-options.ts';
import {
  measureEcho,
  measureExamMemory,
  SCREEN,
  timeFirstAnswer,
  timeFirstOpening,
  timeHome,
  timeResume,
} from './on-screen.ts';
import { sampleOfTasks, tasks } from './probes/headless.ts';
import type { Probes } from './probes/main.ts';
import { timeRealKubectl } from './real-kubectl.ts';
import { storeAttempts } from './stored-attempts.ts';
import { figure, markdownTable, type Row } from './table.ts';
import { median } from './timing.ts';
import { allSamples, ratioOf } from './yardstick.ts';

const FIRST_OPENINGS = 9;

const scratch = mkdtempSync(join(tmpdir(), 'cka-trainer-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const newHome = (): string => mkdtempSync(join(scratch, 'home-'));

await build({
  ...BUNDLE_OPTIONS,
  entryPoints: ['test/bench/probes/main.ts'],
  outfile: join(scratch, 'probes.mjs'),
  // As a module of its own, with no launcher.
  banner: {
    js: `const __filename = ${JSON.stringify(resolve('dist/bundle.js'))};
      const requireAtRunTime = (await import('node:module')).createRequire(__filename);`,
  },
  footer: {},
  minify: true,
});

function probe<Name extends keyof Probes>(name: Name, home = newHome()): Awaited<ReturnType<Probes[Name]>> {
  return JSON.parse(execFileSync(process.execPath, [join(scratch, 'probes.mjs'), name, home], { encoding: 'utf8' }));
}

function timeRow(what: string, time: number, most: number): Row {
  const ratio = ratioOf(time);
  return {
    what,
    measured: `${figure(time)} ms`,
    ratio: `${figure(ratio)}x`,
    target: `≤ ${most}x`,
    holds: ratio <= most,
  };
}

function limitRow(what: string, value: number, most: number, unit: string): Row {
  return { what, measured: `${figure(value)} ${unit}`, target: `≤ ${most} ${unit}`, holds: value <= most };
}

async function commandRows(): Promise<Row[]> {
  const ours = probe('command');
  const own = timeRow('A typical command, with settling and saving', ours, 0.3);
  const real = await timeRealKubectl();
  const comparison: Row = {
    what: 'The same commands with the real kubectl',
    measured: real ? `${figure(real)} ms, ${figure(real / ours)} times as long` : 'skipped: K8S_BIN is not set',
    ratio: real ? `${figure(ratioOf(real))}x` : undefined,
    target: '≥ 10 times as long',
    holds: real ? real >= 10 * ours : undefined,
  };
  return [own, comparison];
}

async function questionRows(): Promise<Row[]> {
  const ids = sampleOfTasks(FIRST_OPENINGS).map(({ id }) => id);
  const first = timeRow(
    'Opening a question from the menu, the first of a start',
    await timeFirstOpening(newHome, ids),
    10,
  );
  const { open, reset } = probe('question');
  return [first, timeRow('Opening a question', open, 4), timeRow('Resetting a question', reset, 4)];
}

async function echoRows(): Promise<Row[]> {
  const { time, mostBytes } = await measureEcho(newHome(), 'prompt');
  const atPrompt = timeRow('A key press to its echo', time, 0.6);
  const inVim = await measureEcho(newHome(), 'vim');
  return [
    atPrompt,
    limitRow('Written for a key press (a full redraw is over 5,000)', mostBytes, 3 * SCREEN.cols, 'bytes'),
    timeRow('A key press to its echo in vim', inVim.time, 0.6),
    limitRow('Written for a key press in vim', inVim.mostBytes, 5 * SCREEN.cols, 'bytes'),
  ];
}

async function examRows(): Promise<Row[]> {
  const home = newHome();
  const hosts = probe('exam', home);
  const onBase = timeRow('Resuming a whole exam, to its prompt on `base`', await timeResume(home), 25);
  const memory = limitRow('Memory in a whole exam', await measureExamMemory(home, hosts), 300, 'MB');
  return [onBase, timeRow("The same, left on a task's host", await timeResume(home), 25), memory];
}

// The first run of a command fills its code cache, so it has to be like a learner's.
await timeFirstOpening(newHome, [tasks.at(-1)?.id ?? '']);

const rows = [
  timeRow('Start to the home screen', await timeHome(newHome()), 11),
  timeRow('The same with 2,000 stored attempts', await timeHome(storeAttempts(newHome(), 2000)), 11),
  timeRow('Start to the first answer of `sandbox --script`', await timeFirstAnswer(), 11),
  ...(await questionRows()),
  ...(await echoRows()),
  ...(await examRows()),
  timeRow('`sleep 3600` with a logging sidecar', probe('sidecar'), 40),
  limitRow('Pods, from 200 to 2,000', probe('pods'), 13, 'times as long'),
  limitRow('Commands in an attempt, from 200 to 2,000', probe('commands'), 13, 'times as long'),
  limitRow('Stored attempts, from 200 to 2,000', probe('attempts'), 13, 'times as long'),
  ...(await commandRows()),
];

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`;
console.log(`On ${machine}, where \`node -e 0\` takes ${figure(median(allSamples))} ms:\n\n${markdownTable(rows)}`);
