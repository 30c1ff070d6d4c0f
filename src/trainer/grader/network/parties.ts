// The ends of a connection, as a check writes them: `deployment/web in shop`, `app=web in shop`, `worker-1`.
import * as z from 'zod';
import type { Labels } from '../../../base/labels.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import { boundsOf, formatIpv4, parseIpv4 } from '../../../kube/apiserver/validation/addresses.ts';
import type { Network, Origin } from '../../../kube/network/network.ts';
import { machineOrigin, podOrigin, podPeer } from '../../../kube/network/peers.ts';
import { DNS_ADDRESS, DNS_DOMAIN } from '../../../programs/kubeadm/cluster/configuration.ts';
import { Missing, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeTarget, requireNode, requireTarget } from '../target.ts';
import { activePodsOf } from '../workloads/pods-of.ts';

const PARTY = /^(\S+)(?: in (\S+))?(?: on (\S+))?$/;
export const UNLABELLED = 'unlabelled';
/** Imagined Pods take addresses from the end of a node's range. */
const IMAGINED_OFFSETS = { client: 250, server: 251 };

export const parties = oneOrMore(
  z.string().regex(PARTY, 'must be like `deployment/web in shop`, `app=web in shop on worker-2` or a host'),
);

export interface Party {
  word: string;
  namespace: string;
  node: string | undefined;
}

export function parseParty(text: string): Party {
  const [, word = '', namespace = 'default', node] = PARTY.exec(text) ?? [];
  return { word, namespace, node };
}

const isImagined = (word: string): boolean => word === UNLABELLED || /^[^:?]+=/.test(word);
const isObject = (word: string): boolean => /^[a-z]+\/[^/]+$/.test(word);

export function isImaginedNamespace(namespace: string): boolean {
  return namespace.includes('=');
}

export function labelsOf(word: string): Labels {
  return word.includes('=') ? Object.fromEntries(word.split(',').map((pair) => pair.split('='))) : {};
}

export function namesPods({ word }: Party): boolean {
  return isImagined(word) || isObject(word);
}

export function describeParty(party: Party): string {
  const { word, namespace, node } = party;
  const home = isImaginedNamespace(namespace) ? `a new namespace labelled ${namespace}` : `namespace ${namespace}`;
  const place = `in ${home}${node ? ` on ${node}` : ''}`;
  if (word === UNLABELLED) return `a Pod without labels ${place}`;
  if (isImagined(word)) return `a Pod labelled ${word} ${place}`;
  return isObject(word) ? describeTarget({ of: word, namespace }) : word;
}

function imaginedPod(
  { word, namespace, node = 'worker-1' }: Party,
  role: keyof typeof IMAGINED_OFFSETS,
  scene: Scene,
): Pod {
  const labels = labelsOf(word);
  const podIP = formatIpv4(boundsOf(requireNode(node, scene).spec.podCIDR ?? '').start + IMAGINED_OFFSETS[role]);
  const metadata = { name: role, namespace, labels, uid: '', creationTimestamp: '', resourceVersion: '' };
  return { apiVersion: 'v1', kind: 'Pod', metadata, spec: { nodeName: node, containers: [] }, status: { podIP } };
}

export function podsOfParty(party: Party, role: keyof typeof IMAGINED_OFFSETS, scene: Scene): Pod[] {
  if (isImagined(party.word)) return [imaginedPod(party, role, scene)];
  const pods = activePodsOf(requireTarget({ of: party.word, namespace: party.namespace }, scene), scene.view);
  const running = pods.filter(({ status }) => status.phase === 'Running');
  if (running.length === 0) throw new Missing(`${describeParty(party)} has no running Pod`);
  return running;
}

function imaginedOrigin(pod: Pod): Origin {
  const search = `${pod.metadata.namespace}.svc.${DNS_DOMAIN} svc.${DNS_DOMAIN} ${DNS_DOMAIN}`;
  const resolver = `search ${search}\nnameserver ${DNS_ADDRESS}\noptions ndots:5\n`;
  return { ...podPeer(pod), read: (path) => (path === '/etc/resolv.conf' ? resolver : '') };
}

export function originsOf(party: Party, network: Network, scene: Scene): Origin[] {
  const { word } = party;
  if (namesPods(party)) {
    return podsOfParty(party, 'client', scene).map((pod) =>
      isImagined(word) ? imaginedOrigin(pod) : podOrigin(network, pod),
    );
  }
  if (parseIpv4(word) !== undefined) return [{ address: word, read: () => '' }];
  const machine = scene.machines.get(word);
  if (!machine) throw new Error(`${word} is no host, address, KIND/NAME or list of labels`);
  return [machineOrigin(machine)];
}
