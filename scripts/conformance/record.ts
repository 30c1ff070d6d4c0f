// Usage: npm run record -- [--check] [--nodes] [--timeout SECONDS] FILE.case...
// Runs each case on a new real cluster, and writes the results into it. --check only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/base/text.ts';
import { formatCase, parseCase, type Step } from './case-file.ts';
import { UNFINISHED } from './case-script.ts';
import { startControlPlane } from './control-plane/cluster.ts';
import { isSame } from './mask.ts';
import { startKubeadmCluster } from './nodes/cluster.ts';

interface Options {
  check?: boolean;
  nodes?: boolean;
  timeout?: string;
}

async function runOnRealCluster(file: string, steps: Step[], { nodes, timeout = '1200' }: Options): Promise<Step[]> {
  if (!/^[1-9]\d*$/.test(timeout)) throw new Error('--timeout takes a number of seconds');
  const start = nodes || basename(dirname(resolve(file))) === 'nodes' ? startKubeadmCluster : startControlPlane;
  const cluster = await start(Number(timeout));
  return cluster.run(steps).finally(cluster.stop);
}

/** Whether all went well. */
async function record(file: string, options: Options): Promise<boolean> {
  const text = readFileSync(file, 'utf8');
  const recorded = parseCase(text);
  if (recorded.length === 0) throw new Error(`${file} has no line that starts with "$ "`);
  const results = await runOnRealCluster(file, recorded, options);
  const unfinished = results.find(({ status }) => status === UNFINISHED);
  if (unfinished) {
    console.log(`${file}: left as it was, since this step did not end:\n${formatCase([unfinished])}`);
    return false;
  }
  if (!options.check) {
    const closingNotes = /(?<=\n)(#.*\n?|\n)*$/.exec(text)?.[0] ?? '';
    writeFileSync(file, formatCase(results) + closingNotes);
    console.log(`${file}: ${results.length} steps recorded`);
    return true;
  }
  const differing = results.filter((result, index) => !isSame(result, recorded[index]));
  for (const result of differing) console.log(`${file}: now gives\n${formatCase([{ ...result, notes: [] }])}`);
  console.log(`${file}: ${results.length - differing.length}/${results.length} steps repeat`);
  return differing.length === 0;
}

try {
  const { values, positionals: files } = parseArgs({
    options: { check: { type: 'boolean' }, nodes: { type: 'boolean' }, timeout: { type: 'string' } },
    allowPositionals: true,
  });
  if (files.length === 0) throw new Error('name the cases to record');
  for (const file of files) if (!(await record(file, values))) process.exitCode = 1;
} catch (error) {
  console.error(messageOf(error));
  process.exit(2);
}
