import { formatDuration } from '../../../base/duration.ts';
import type { Session } from '../session.ts';
import type { StaticComponent } from './manifests.ts';
import type { NodeSetup } from './node-setup.ts';

export function startKubelet(node: NodeSetup): void {
  const { services } = node.machine;
  node.say('[kubelet-start] Starting the kubelet');
  services.reload();
  services.restart('kubelet');
}

export async function waitForKubelet(session: Session): Promise<void> {
  const url = 'http://127.0.0.1:10248/healthz';
  session.say(`[kubelet-check] Waiting for a healthy kubelet at ${url}. This can take up to 4m0s`);
  const failure = `the kubelet is not healthy after 4m0s: Get "${url}": dial tcp 127.0.0.1:10248: connect: connection refused\nLook at it with 'systemctl status kubelet' and 'journalctl -xeu kubelet'`;
  const start = session.io.now();
  await session.waitUntil(() => session.machine.services.isActive('kubelet'), failure);
  session.say(`[kubelet-check] The kubelet is healthy after ${formatDuration(session.io.now() - start)}`);
}

export function waitForComponent(session: Session, name: StaticComponent): Promise<void> {
  const { machine, host } = session;
  const isServing = (): boolean => [...host.controlPlane.apiServers.serving].some((each) => each.machine === machine);
  const isRunning = (): boolean =>
    host.agent.containersOn(machine.hostname).some((each) => each.name === name && each.exitCode === undefined);
  const failure = `${name} is not healthy after 4m0s\nFind its container with 'crictl ps -a', and read 'crictl logs CONTAINER'`;
  return session.waitUntil(name === 'kube-apiserver' ? isServing : isRunning, failure);
}
