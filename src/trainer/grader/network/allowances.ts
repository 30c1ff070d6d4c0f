// The most that a policy may let through, as a check writes it: `{peer: app=api in shop, port: [80, 53/UDP]}`.
import * as z from 'zod';
import { hasLabels } from '../../../base/labels.ts';
import { isInRange } from '../../../kube/apiserver/validation/addresses.ts';
import type { Peer } from '../../../kube/network/network.ts';
import { listed } from '../../wording.ts';
import { oneOrMore, scalarText } from '../probe.ts';
import { describeParty, labelsOf, parseParty, parties } from './parties.ts';

const PORTS = /^(\d+)(?:-(\d+))?(?:\/(TCP|UDP|SCTP))?$/;
const ANYONE = 'anyone';
const ANY_POD = 'any';

export const allowanceSchema = z.strictObject({
  peer: parties.describe('Such as `app=api in shop`, `any in shop`, `192.0.2.0/24` or `anyone`.'),
  port: oneOrMore(scalarText.pipe(z.string().regex(PORTS, 'must be like `80`, `8000-8100` or `53/UDP`'))),
});

export type Allowance = z.infer<typeof allowanceSchema>;

export function parsePorts(text: string): { first: number; last: number; protocol: string } {
  const [, first, last = first, protocol = 'TCP'] = PORTS.exec(text) ?? [];
  return { first: Number(first), last: Number(last), protocol };
}

const isRange = (word: string): boolean => /^[\d.]+\/\d+$/.test(word);

function coversPeer(text: string, { address, pod }: Peer): boolean {
  const { word, namespace } = parseParty(text);
  if (word === ANYONE) return true;
  if (isRange(word)) return isInRange(word, address);
  return pod?.metadata.namespace === namespace && hasLabels(labelsOf(word), pod.metadata.labels);
}

export function covers(allowance: Allowance, peer: Peer, port: number, protocol: string): boolean {
  return (
    allowance.peer.some((text) => coversPeer(text, peer)) &&
    allowance.port.map(parsePorts).some((each) => each.protocol === protocol && each.first <= port && port <= each.last)
  );
}

export function describeAllowance({ peer, port }: Allowance): string {
  const peers = peer
    .map(parseParty)
    .map((party) => (party.word === ANY_POD ? `a Pod in namespace ${party.namespace}` : describeParty(party)));
  return `${listed(peers)} on port ${listed(port)}`;
}
