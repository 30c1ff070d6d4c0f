import type { KubeObject } from '../../../src/kube/api/objects.ts';
import { changes, type Facts } from './facts.ts';
import { type Lister, objectFacts } from './object-facts.ts';
import type { Run } from './runs.ts';
import { fileFacts, type RootShell, trafficFacts, unitFacts } from './shell-facts.ts';

/** The simulated cluster or the real one. */
export interface Side {
  /** Gives nothing while the API server does not answer the administrator. */
  objects(): Promise<Lister | undefined>;
  shell: RootShell;
}

/** Tells how a side differs from what it was before the run, which leaves out what the two never had in common. */
export interface Observer {
  /** What is cheap enough to look at after each command. */
  glance(): Promise<Facts>;
  /** With traffic and answer files. */
  inspect(): Promise<Facts>;
}

export type Belongs = (resource: string, object: KubeObject) => boolean;

export async function observerOf(
  side: Side,
  run: Pick<Run, 'usesHosts' | 'answerFiles'>,
  belongs?: Belongs,
): Promise<Observer> {
  const units = (): Promise<Facts> | Facts => (run.usesHosts ? unitFacts(side.shell) : {});

  async function objects(): Promise<Lister | undefined> {
    const list = await side.objects();
    return list && belongs ? (resource) => list(resource).filter((object) => belongs(resource, object)) : list;
  }

  const first = await objects();
  if (!first) throw new Error('the API server does not answer before the run');
  const [objectsBefore, unitsBefore] = [objectFacts(first), await units()];

  async function factsOf(list: Lister | undefined): Promise<Facts> {
    const facts = list ? changes(objectsBefore, objectFacts(list)) : { 'API server': 'does not answer' };
    return { ...facts, ...changes(unitsBefore, await units()) };
  }

  return {
    glance: async () => factsOf(await objects()),
    async inspect(): Promise<Facts> {
      const list = await objects();
      const facts = await factsOf(list);
      return { ...facts, ...(list && (await trafficFacts(side.shell, list))), ...(await fileFacts(side.shell, run)) };
    },
  };
}
