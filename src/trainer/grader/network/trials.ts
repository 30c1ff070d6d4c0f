import { type Journey, networkOf, startJourney } from '../../../kube/network/network.ts';
import type { Observation } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { withImaginedNamespaces } from './imagined-namespaces.ts';
import { describeParty, originsOf, parseParty } from './parties.ts';

/** A Pod that a check imagines has a name that the learner has never seen. */
const IMAGINED_POD = /Pod \S+\/(client|server)(?![\w-])/g;

/** Gives what is wrong, as a clause, or undefined where all is as wanted. */
export type Trial = (journey: Journey) => string | undefined;

/** The step that failed; or else the one that chose where the traffic went, or let it through. */
function causeOf({ trace }: Journey, problem: string): string | undefined {
  const telling =
    trace.findLast(({ passed }) => !passed) ??
    trace.findLast(({ stage }) => stage === 'service') ??
    trace.findLast(({ stage }) => stage !== 'listener');
  return telling?.text.replace(`${problem}. `, '').replace(IMAGINED_POD, 'the $1 Pod').replace(/^the /, 'The ');
}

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
        return {
          passed: false,
          found: `from ${describeParty(party)}, ${problem}`,
          nearMiss: causeOf(journey, problem),
        };
      }
    }
  }
  return { passed: true, found: 'the traffic goes as wanted' };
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
