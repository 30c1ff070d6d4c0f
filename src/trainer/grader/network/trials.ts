import { type Journey, networkOf, startJourney } from '../../../kube/network/network.ts';
import type { Observation } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { withImaginedNamespaces } from './imagined-namespaces.ts';
import { describeParty, originsOf, parseParty } from './parties.ts';

/** Gives what is wrong, as a clause, or undefined where all is as wanted. */
export type Trial = (journey: Journey) => string | undefined;

/** Runs a trial from every client, and once for each endpoint that a Service on the way could choose. */
export function tryFromEach(from: readonly string[], scene: Scene, trial: Trial): Observation {
  let [round, rounds] = [0, 1];
  const { agent, machines } = scene.world;
  const view = withImaginedNamespaces(scene.view);
  const network = networkOf({ view, agent, machines }, (count) => {
    rounds = Math.max(rounds, count);
    return round % count;
  });
  for (const party of from.map(parseParty)) {
    for (const origin of originsOf(party, network, scene)) {
      for (round = 0; round < rounds; round++) {
        const journey = startJourney(network, origin);
        const problem = trial(journey);
        if (problem === undefined) continue;
        const telling =
          journey.trace.findLast(({ passed }) => !passed) ??
          journey.trace.findLast(({ stage }) => stage !== 'listener');
        return { passed: false, found: `from ${describeParty(party)}, ${problem}`, nearMiss: telling?.text };
      }
    }
  }
  return { passed: true, found: 'just that' };
}

export function firstProblem<Item>(
  items: readonly Item[],
  check: (item: Item) => string | undefined,
): string | undefined {
  for (const item of items) {
    const problem = check(item);
    if (problem !== undefined) return problem;
  }
  return undefined;
}
