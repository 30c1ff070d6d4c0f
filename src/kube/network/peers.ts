import { isLoopback } from '../../machine/addresses.ts';
import { readIfFile } from '../../machine/config-files.ts';
import type { Machine } from '../../machine/machine.ts';
import type { Files } from '../../shell/files.ts';
import type { Pod } from '../api/generated/types.ts';
import { isPodFinished } from '../api/pods.ts';
import type { Network, Origin, Peer } from './network.ts';

function textOf(files: Files | undefined, path: string): string {
  return (files && readIfFile(files, path)) ?? '';
}

export function podPeer(pod: Pod): Peer {
  return { address: pod.status.podIP ?? '', host: pod.spec.nodeName, pod: pod.spec.hostNetwork ? undefined : pod };
}

/** Without `files`, names are found as in the Pod's first running container. */
export function podOrigin({ agent }: Network, pod: Pod, files?: Files): Origin {
  const disk = (): Files | undefined =>
    files ?? pod.spec.containers.map(({ name }) => agent.files(pod, name)).find(Boolean);
  return { ...podPeer(pod), read: (path) => textOf(disk(), path) };
}

export function machineOrigin({ address, hostname, files }: Machine): Origin {
  return { address, host: hostname, read: (path) => textOf(files, path) };
}

export function originAt(network: Network, peer: Peer): Origin {
  if (peer.pod) return podOrigin(network, peer.pod);
  const machine = network.machines.get(peer.host ?? '');
  return machine ? machineOrigin(machine) : { ...peer, read: () => '' };
}

/** Who has an address, as seen from a peer. An address that nobody in the cluster has is only an address. */
export function peerAt({ view, machines }: Network, address: string, from: Peer): Peer {
  if (address === from.address || isLoopback(address)) return from;
  const machine = [...machines.values()].find((each) => each.address === address);
  if (machine) return { address, host: machine.hostname };
  const pod = view.list('pods').find((each) => each.status.podIP === address && !isPodFinished(each));
  return pod ? podPeer(pod) : { address };
}
