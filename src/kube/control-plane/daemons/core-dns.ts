import type { Timer } from '../../../base/clock.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { isLoopback } from '../../../machine/addresses.ts';
import type { HttpResponse } from '../../api/node-agent.ts';
import { flagValue } from '../../kubelet/daemons/daemon.ts';
import { StartError } from '../../kubelet/service/start-error.ts';
import {
  type Corefile,
  CorefileError,
  directivesNamed,
  parseCorefile,
  servedZones,
} from '../../network/dns/corefile.ts';
import { unreadableResource, type Watched } from '../../network/dns/permissions.ts';
import { checkPlugins, upstreamOf } from '../../network/dns/plugins.ts';
import { type Server, textResponse } from '../../network/network.ts';
import type { Component, ComponentDefinition } from './component.ts';

const HTTP_PORTS = { health: 8080, ready: 8181, prometheus: 9153 };

function usesPlugin(corefile: Corefile, name: string): boolean {
  return corefile.some((block) => directivesNamed(block, name).length > 0);
}

/** The loop plugin sends itself a question, and stops CoreDNS if that comes back. */
function refuseLoop({ view }: Component, corefile: Corefile): void {
  const own = view.get('services', { namespace: 'kube-system', name: 'kube-dns' })?.spec.clusterIP;
  for (const block of corefile.filter((each) => usesPlugin([each], 'loop'))) {
    const upstreams = directivesNamed(block, 'forward').flatMap(({ args }) => args.slice(1).map(upstreamOf));
    const back = upstreams.find(({ address, port }) => port === 53 && (isLoopback(address) || address === own));
    if (back) {
      const zone = servedZones(block)[0]?.zone;
      throw new CorefileError(`[FATAL] plugin/loop: Loop (${back.address}:55953 -> :53) detected for zone "${zone}"`);
    }
  }
}

function load(component: Component, path: string, text: string | undefined): Corefile {
  if (text === undefined) throw new StartError(`loading Caddyfile via flag: open ${path}: no such file or directory`);
  try {
    const corefile = parseCorefile(text, path);
    checkPlugins(corefile, { path, fileExists: (file) => component.read(file) !== undefined });
    refuseLoop(component, corefile);
    return corefile;
  } catch (error) {
    throw error instanceof CorefileError ? new StartError(error.message) : error;
  }
}

/** A Corefile that is changed for a broken one leaves the old one at work, until the next start. */
function followChanges(component: Component, path: string, onLoad: (corefile: Corefile) => void): void {
  const { process, view, clock } = component;
  let known = component.read(path);
  const reload = (): void => {
    const text = component.read(path);
    if (text === known) return;
    known = text;
    process.print('[INFO] Reloading');
    try {
      onLoad(load(component, path, text));
      process.print('[INFO] Reloading complete');
    } catch (error) {
      if (!(error instanceof StartError || error instanceof NotSimulated)) throw error;
      process.print(`[ERROR] plugin/reload: Corefile changed but reload failed: ${error.message}`);
    }
  };
  let timer: Timer | undefined;
  const stop = view.watch(({ resource, object }) => {
    if (resource !== 'configmaps' || object.metadata.namespace !== process.pod.metadata.namespace) return;
    timer?.cancel();
    timer = clock.after(0, reload);
  });
  process.onEnd(() => {
    stop();
    timer?.cancel();
  });
}

/** Gives what it still may not list. Once it has listed everything, it answers from memory whatever happens to its rights. */
function awaitSync({ process, view }: Component): () => Watched | undefined {
  let unreadable = unreadableResource(view, process.pod);
  if (!unreadable) return () => undefined;
  const { metadata, spec } = process.pod;
  const { group, resource } = unreadable;
  const user = `system:serviceaccount:${metadata.namespace}:${spec.serviceAccountName}`;
  process.print(
    `[ERROR] plugin/kubernetes: Failed to watch: ${group ? `${resource}.${group}` : resource} is forbidden: User "${user}" cannot list resource "${resource}" in API group "${group}" at the cluster scope`,
  );
  process.print('[INFO] plugin/ready: Still waiting on: "kubernetes"');
  const stop = view.watch((change) => {
    if (!unreadable || !change.resource.endsWith('.rbac.authorization.k8s.io')) return;
    unreadable = unreadableResource(view, process.pod);
    if (!unreadable) process.announce();
  });
  process.onEnd(stop);
  return () => unreadable;
}

function listen(component: Component, corefile: () => Corefile): void {
  const { process } = component;
  const zones = corefile().flatMap(servedZones);
  const unreadable = usesPlugin(corefile(), 'kubernetes') ? awaitSync(component) : undefined;
  for (const port of new Set(zones.map((served) => served.port))) {
    for (const protocol of ['UDP', 'TCP'] as const) {
      const server: Server = {
        program: 'coredns',
        port,
        protocol,
        steady: true,
        corefile,
        unsynced: () => unreadable?.()?.resource,
        log: process.print,
        respond: () => undefined,
      };
      process.listen(server);
    }
  }
  const readiness = (): HttpResponse => (unreadable?.() ? textResponse('kubernetes', 503) : textResponse('OK'));
  for (const [plugin, port] of Object.entries(HTTP_PORTS)) {
    if (usesPlugin(corefile(), plugin)) component.serve(port, false, plugin === 'ready' ? { respond: readiness } : {});
  }
  for (const { zone, port } of zones) process.print(`${zone.replace(/\.?$/, '.')}:${port}`);
}

export const coreDns: ComponentDefinition = {
  names: ['coredns'],
  start(component): void {
    const { process } = component;
    const path = flagValue(process.args, '-conf');
    let corefile = path ? load(component, path, component.read(path)) : parseCorefile('.:53', 'Corefile');
    listen(component, () => corefile);
    process.print(`CoreDNS-${component.version.replace(/^v/, '')}`);
    if (!path || !usesPlugin(corefile, 'reload')) return;
    followChanges(component, path, (loaded) => {
      corefile = loaded;
    });
  },
  logFailure: ({ process }, message) => process.print(message, 'stderr'),
};
