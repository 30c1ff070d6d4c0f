// Forming a cluster is slow, so one serves for all runs. Those that keep to their own objects share it.
import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../../../src/base/text.ts';
import type { Host } from '../nodes/hosts.ts';
import { type Facts, isEmpty } from './facts.ts';
import { needsWholeCluster, play, touchesSystem } from './play.ts';
import { differences, writeRecording } from './recordings.ts';
import { ANSWERS_FOLDER, fitOut, type Rig } from './rig.ts';
import { type Run, titleOf } from './runs.ts';
import { type Simulation, simulate } from './simulate.ts';

const RUNS_AT_ONCE = 6;
/** After these, only a new cluster will do. */
const DESTROYS = /kubeadm reset|\/var\/lib\/etcd/;

export type StartCluster = () => Promise<{ hosts: Host[]; stop(): void }>;

interface Job {
  run: Run;
  simulation: Simulation;
}

/** Whether it was recorded and undone. */
async function record(rig: Rig, { run, simulation }: Job): Promise<boolean> {
  const start = Date.now();
  try {
    const undo = await rig.prepareFor(simulation.footprint, run.usesHosts);
    const recording = await play(rig, run, simulation);
    writeRecording(run, recording);
    const found = differences(recording, simulation);
    const seconds = Math.round((Date.now() - start) / 1000);
    console.log([`${titleOf(run)}: ${found.length > 0 ? 'differs' : 'agrees'} (${seconds} s)`, ...found].join('\n'));
    await undo();
    return true;
  } catch (error) {
    console.log(`${titleOf(run)}: ${messageOf(error)}`);
    return false;
  }
}

function claimsOf({ run, simulation }: Job): string[] {
  const { namespaces, made, files } = simulation.footprint;
  return [run.id, ...namespaces, ...made, ...files].filter((claim) => claim !== ANSWERS_FOLDER);
}

/** Gives a function that records a job as soon as no other one holds what it needs. */
function sharing(rig: Rig): (job: Job) => Promise<void> {
  const running = new Set<string[]>();
  return async (job) => {
    const claims = claimsOf(job);
    const clashes = (others: string[]): boolean => others.some((claim) => claims.includes(claim));
    while (running.size >= RUNS_AT_ONCE || [...running].some(clashes)) await setTimeout(500);
    running.add(claims);
    await record(rig, job);
    running.delete(claims);
  };
}

function harmOf({ run, simulation }: Job): number {
  return [touchesSystem(run, simulation.footprint), run.usesHosts, DESTROYS.test(run.scripts)].filter(Boolean).length;
}

export async function recordRuns(runs: readonly Run[], startCluster: StartCluster): Promise<void> {
  let cluster = await startCluster();
  try {
    let rig = await fitOut(cluster.hosts);
    const share = sharing(rig);
    const shared: Promise<void>[] = [];
    const alone: Job[] = [];
    for (const run of runs) {
      const job = { run, simulation: await simulate(run) };
      if (needsWholeCluster(run, job.simulation.footprint)) alone.push(job);
      else shared.push(share(job));
      // A simulation never waits for anything, and would keep the real runs from going on.
      await setTimeout(50);
    }
    await Promise.all(shared);

    let isClean = true;
    for (const job of alone.sort((a, b) => harmOf(a) - harmOf(b))) {
      const harm: Facts = isClean ? await rig.lastingHarm() : { 'the last run': 'cannot be undone' };
      if (!isEmpty(harm)) {
        console.log('forming a new cluster:', harm);
        cluster.stop();
        cluster = await startCluster();
        rig = await fitOut(cluster.hosts);
      }
      isClean = (await record(rig, job)) && !DESTROYS.test(job.run.scripts);
    }
  } finally {
    cluster.stop();
  }
}
