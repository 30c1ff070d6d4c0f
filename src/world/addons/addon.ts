import type { Client } from '../../kube/api/client.ts';
import type { Controller } from '../../kube/api/controller.ts';
import type { NodeAgent } from '../../kube/api/node-agent.ts';
import type { ClusterView } from '../../kube/api/view.ts';
import type { AdmissionPlugin, Kind } from '../../kube/apiserver/call.ts';
import type { Daemon } from '../../kube/kubelet/daemons/daemon.ts';
import type { Release } from '../../releases/index.ts';

/** Something that a bare kubeadm cluster lacks. Its behaviour is in every world, but acts only while its Pods run. */
export interface Addon {
  readonly name: string;
  /** Creates its objects, as the manifest that was published at the time of the release would. */
  install(client: Client, release: Release): void;
  /** What it adds to the API server. */
  kinds?(agent: NodeAgent): Kind[];
  readonly admission?: readonly AdmissionPlugin[];
  /** What the programs in its images do. */
  daemons?(view: ClusterView): Daemon[];
  readonly controllers?: readonly Controller[];
}
