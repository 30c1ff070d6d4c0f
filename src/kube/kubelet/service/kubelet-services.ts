import type { Machine } from '../../../machine/machine.ts';
import type { KubeletProcess, KubeletProcesses } from './kubelet-process.ts';
import { KubeletRun, type ServiceSurroundings } from './kubelet-run.ts';

/** Says what the kubelet's binary does on each machine. */
export function defineKubeletServices(
  machines: Iterable<Machine>,
  surroundings: ServiceSurroundings,
): KubeletProcesses {
  const running = new Map<string, KubeletProcess>();
  const listeners: ((hostname: string) => void)[] = [];
  for (const machine of machines) {
    const { hostname } = machine;
    const announce = (): void => {
      for (const listener of listeners) listener(hostname);
    };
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
  return { on: (hostname) => running.get(hostname), onChange: (listener) => listeners.push(listener) };
}
