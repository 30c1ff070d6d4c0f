import type { Program } from '../shell/program.ts';
import { containerPrograms } from './container/index.ts';
import type { ProgramContext } from './context.ts';
import { etcdctl } from './etcd/etcdctl.ts';
import { etcdutl } from './etcd/etcdutl.ts';
import { createHelm } from './helm/index.ts';
import { programsOn } from './host/host-command.ts';
import { HOST_COMMANDS } from './host/index.ts';
import { kubeadm } from './kubeadm/kubeadm.ts';
import { createKubectl } from './kubectl/index.ts';
import { networkPrograms } from './network/index.ts';
import { createOpenssl } from './openssl/index.ts';

function localPrograms(context: ProgramContext): Program[] {
  const { place, machines } = context;
  if (place.kind === 'machine') {
    return programsOn({ ...context, machine: place.machine }, [...HOST_COMMANDS, kubeadm, etcdctl, etcdutl]);
  }
  // etcd's image has its tools, and its Pod shares the node's network.
  const machine = machines.get(place.container.pod().spec.nodeName ?? '');
  return [...containerPrograms(context), ...(machine ? programsOn({ ...context, machine }, [etcdctl, etcdutl]) : [])];
}

/** Every program that could run in a place. The machine's packages, or the image, decide which of them are there. */
export function programsFor(context: ProgramContext): Program[] {
  return [
    ...localPrograms(context),
    ...networkPrograms(context),
    createKubectl(context),
    createOpenssl(context),
    createHelm(context),
  ];
}
