import * as z from 'zod';
import { getsThrough, type OpenConnection } from '../../../kube/network/connect.ts';
import { dial } from '../../../kube/network/dial.ts';
import { fetchUrl, type WebFailure } from '../../../kube/network/fetch.ts';
import { describePeer, type Journey, type Peer } from '../../../kube/network/network.ts';
import { peerAt, podPeer } from '../../../kube/network/peers.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore, type Probe } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeParty, namesPods, parseParty, parties, podsOfParty } from './parties.ts';
import { firstProblem, tryFromEach } from './trials.ts';

export const FAILURE_TEXTS: Record<WebFailure['failure'], string> = {
  'unknown-host': 'is not found by name',
  refused: 'refuses the connection',
  timeout: 'times out',
  unreachable: 'has no route',
  'not-tls': 'does not speak TLS',
  handshake: 'refuses the TLS handshake',
  version: 'has no version of TLS in common with the client',
  untrusted: 'shows a certificate that is not trusted',
  empty: 'gives no answer',
};

const fields = { from: parties, to: parties, protocol: z.enum(['TCP', 'UDP', 'SCTP']).default('TCP') };
const describeAll = (texts: readonly string[]): string => listed(texts.map(parseParty).map(describeParty));
const describePorts = (ports: readonly number[], protocol: string): string =>
  `port ${listed(ports.map((port) => `${port}/${protocol}`))}`;

const connectsSchema = z
  .strictObject({
    ...fields,
    port: oneOrMore(z.int()).default([]).describe('For a `to` that is not a URL.'),
    reaches: z.string().optional().describe('The Pods at which it must end, as `deployment/web in shop`.'),
    contains: z.string().optional().describe('For a URL: some text of the answer.'),
  })
  .refine(({ to, port }) => port.length > 0 || to.every((each) => each.includes('://')), 'needs a port, or URLs');

type Connects = z.infer<typeof connectsSchema>;

function strayEnd({ reaches }: Connects, { peer }: OpenConnection, scene: Scene): string | undefined {
  const wanted = reaches && podsOfParty(parseParty(reaches), 'server', scene);
  return !wanted || wanted.some(({ status }) => status.podIP === peer.address)
    ? undefined
    : `leads to ${describePeer(peer)}`;
}

function requestProblem(args: Connects, journey: Journey, url: string, scene: Scene): string | undefined {
  const outcome = fetchUrl(journey, { url: new URL(url), unobserved: true });
  if (outcome.failure) return FAILURE_TEXTS[outcome.failure];
  const { status, body } = outcome.response;
  if (status >= 400) return `answers with status ${status}`;
  return body.includes(args.contains ?? '')
    ? strayEnd(args, outcome.connection, scene)
    : `answers without "${args.contains}"`;
}

function connectionProblem(args: Connects, journey: Journey, to: string, scene: Scene): string | undefined {
  const party = parseParty(to);
  const about = (problem: string | undefined, port?: number): string | undefined =>
    problem && `${port ? `port ${port} of ` : ''}${describeParty(party)} ${problem}`;
  if (to.includes('://')) return about(requestProblem(args, journey, to, scene));
  const hosts = namesPods(party)
    ? podsOfParty(party, 'server', scene).map((pod) => podPeer(pod).address)
    : [party.word];
  return firstProblem(hosts, (host) =>
    firstProblem(args.port, (port) => {
      const outcome = dial(journey, host, port, args.protocol);
      // A name is looked up before any port is tried.
      if (outcome.failure === 'unknown-host') return about(FAILURE_TEXTS[outcome.failure]);
      return about(outcome.failure ? FAILURE_TEXTS[outcome.failure] : strayEnd(args, outcome.connection, scene), port);
    }),
  );
}

export const connects = defineProbe({
  name: 'connects',
  summary: 'Every client gets a connection, or an answer, from every destination, whichever endpoint is chosen.',
  schema: connectsSchema,
  wanted: ({ from, to, port, protocol, reaches, contains }) =>
    `${describeAll(from)} ${clauses(
      `reaching ${describeAll(to)}`,
      port.length > 0 && `on ${describePorts(port, protocol)}`,
      reaches && `served by ${describeAll([reaches])}`,
      contains && `answered with "${contains}"`,
    )}`,
  observe: (args, scene) =>
    tryFromEach(args.from, scene, (journey) =>
      firstProblem(args.to, (to) => connectionProblem(args, journey, to, scene)),
    ),
});

function peersOf(to: string, { network, origin }: Journey, scene: Scene): Peer[] {
  const party = parseParty(to);
  if (namesPods(party)) return podsOfParty(party, 'server', scene).map(podPeer);
  return [peerAt(network, scene.machines.get(party.word)?.address ?? party.word, origin)];
}

/** Whether anything listens does not count, so that a closed port is never taken for a policy. */
function passageProbe(name: 'allowed' | 'blocked', summary: string): Probe {
  const isWanted = name === 'allowed';
  return defineProbe({
    name,
    summary,
    schema: z.strictObject({ ...fields, port: oneOrMore(z.int()) }),
    wanted: ({ from, to, port, protocol }) =>
      `traffic from ${describeAll(from)} to ${describeAll(to)} ${name} on ${describePorts(port, protocol)}`,
    observe: ({ from, to, port: ports, protocol }, scene) =>
      tryFromEach(from, scene, (journey) =>
        firstProblem(to, (target) =>
          firstProblem(ports, (port) => {
            journey.trace.length = 0;
            const others = peersOf(target, journey, scene).filter(({ address }) => address !== journey.origin.address);
            if (
              others.every(
                (peer) => getsThrough(journey, { from: journey.origin, to: peer, port, protocol }) === isWanted,
              )
            )
              return undefined;
            return `traffic to ${describePorts([port], protocol)} of ${describeAll([target])} ${isWanted ? 'is blocked' : 'gets through'}`;
          }),
        ),
      ),
  });
}

export const allowed = passageProbe(
  'allowed',
  'The Pod network and the policies let traffic through, whether or not anything listens.',
);
export const blocked = passageProbe('blocked', 'Traffic is dropped on its way, whether or not anything listens.');
