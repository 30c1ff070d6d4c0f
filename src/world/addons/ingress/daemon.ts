import { NotSimulated } from '../../../base/not-simulated.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import type { Daemon, Started } from '../../../kube/kubelet/daemons/daemon.ts';
import { ingressRouter } from '../../../kube/network/routing/ingress/ingress-router.ts';
import { listenAsProxy } from '../proxy-daemon.ts';
import { PROGRAM, SIMULATED_FLAGS, settingsFrom } from './settings.ts';

export function ingressDaemon(view: ClusterView): Daemon {
  return {
    names: [PROGRAM],
    start(process): Started {
      const flags = process.args.flatMap((word) => /^--[^=]+/.exec(word) ?? []);
      const unknown = flags.find((flag) => !SIMULATED_FLAGS.includes(flag));
      if (unknown) throw new NotSimulated(`${PROGRAM} ${unknown}`, `use ${SIMULATED_FLAGS.join(', ')}`);
      const router = ingressRouter(view, settingsFrom(process.args), process.now());
      process.print('"Starting NGINX Ingress controller"', 'stderr');
      return listenAsProxy(process, router, 'http', 80) && listenAsProxy(process, router, 'https', 443) ? 'running' : 1;
    },
  };
}
