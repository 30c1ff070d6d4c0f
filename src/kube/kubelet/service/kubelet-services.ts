import { Listeners } from '../../../base/listeners.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { KubeletProcess, KubeletProcesses } from './kubelet-process.ts';
import { KubeletRun, type ServiceSurroundings } from './kubelet-run.ts';

/** Says what the kubelet's binary does on each machine. */
export function defineKubeletServices(
  machines: Iterable<Machine>,
  surroundings: ServiceSurroundings,
): KubeletProcesses {
  const running = new Map<string, KubeletProcess>();
  const changes = new Listeners<[hostname: string]>();
  for (const machine of machines) {
    const { hostname } = machine;
    const announce = (): void => changes.notify(hostname);
    machine.services.defineDaemon('kubelet', (run) => {
      const process = new KubeletRun(surroundings, machine, run, announce).start();
      if (!process) return;
      running.set(hostname, process);
      run.onEnd(() => {
        running.delete(hostname);
        announce();
      });
      announce();
    });
  }
  return { on: (hostname) => running.get(hostname), changes };
}
