// One run on the real cluster, in step with its simulation.
import type { KubeObject } from '../../../src/kube/api/objects.ts';
import { changes, type Facts, isEmpty } from './facts.ts';
import { type Footprint, objectPath } from './footprint.ts';
import { OBSERVED, type Observed } from './object-facts.ts';
import { type Belongs, observerOf } from './observe.ts';
import { openRealShell } from './real-shell.ts';
import { failureFacts, type Recording } from './recordings.ts';
import type { Rig } from './rig.ts';
import { type Run, titleOf } from './runs.ts';
import { type Patience, settle } from './settle.ts';
import type { SimulatedPhase, Simulation, TypedCommand } from './simulate.ts';

const FOR_WORKLOADS: Patience = { quietSeconds: 55, holdSeconds: 3 };
/** A silent node is given up after 50 seconds. */
const FOR_HOSTS: Patience = { quietSeconds: 65, holdSeconds: 5 };
/** A changed ConfigMap reaches CoreDNS in up to 90 seconds. */
const FOR_THE_SYSTEM: Patience = { quietSeconds: 100, holdSeconds: 6 };

export function touchesSystem({ usesHosts }: Run, { changed }: Footprint): boolean {
  return usesHosts || changed.size > 0;
}

export function needsWholeCluster(run: Run, footprint: Footprint): boolean {
  return touchesSystem(run, footprint) || footprint.needsNodes;
}

function patienceFor({ usesHosts }: Run, { changed }: Footprint): Patience {
  if (changed.size > 0) return FOR_THE_SYSTEM;
  return usesHosts ? FOR_HOSTS : FOR_WORKLOADS;
}

function ownObjects(run: Run, footprint: Footprint): Belongs {
  const isWhole = needsWholeCluster(run, footprint);
  return (resource, object: KubeObject) => {
    const namespace = resource === 'namespaces' ? object.metadata.name : object.metadata.namespace;
    if (namespace) return footprint.namespaces.has(namespace) || (isWhole && /^(kube-|default$)/.test(namespace));
    if (resource === 'nodes') return isWhole;
    return footprint.made.has(objectPath(resource, OBSERVED[resource as Observed], object));
  };
}

export async function play(rig: Rig, run: Run, simulation: Simulation): Promise<Recording> {
  const { footprint } = simulation;
  const patience = patienceFor(run, footprint);
  const { glance, inspect } = await observerOf(rig, run, ownObjects(run, footprint));
  let expected: Facts = {};

  /** The simulator's cluster is at rest before each command, so the real one gets the time to do the same. */
  async function catchUp({ facts }: TypedCommand): Promise<void> {
    const subjects = Object.keys(changes(expected, facts));
    expected = facts;
    if (subjects.length === 0) return;
    const hasCaughtUp = (real: Facts): boolean => subjects.every((subject) => real[subject] === facts[subject]);
    await settle(glance, hasCaughtUp, { ...patience, holdSeconds: 0 });
  }

  async function playPhase({ host, shells, facts }: SimulatedPhase): Promise<Facts> {
    const results: TypedCommand[] = [];
    const last = shells.flat().at(-1);
    for (const commands of shells) {
      const shell = openRealShell(rig.host(host));
      for (const command of commands) {
        const { status, output } = await shell.type(command.text);
        if (status !== command.status) console.log(`${titleOf(run)}: ${command.text}\n${output}`);
        results.push({ ...command, status });
        if (command !== last) await catchUp(command);
      }
      shell.close();
    }
    expected = last?.facts ?? expected;
    const real = await settle(inspect, (seen) => isEmpty(changes(facts, seen)), patience);
    return { ...real, ...failureFacts(results) };
  }

  const setUp = await playPhase(simulation.setUp);
  return { digest: run.digest, setUp, solution: await playPhase(simulation.solution) };
}
