// A real kubeadm cluster of three nodes, from the folder that `build` has made.
import { existsSync, realpathSync } from 'node:fs';
import type { Step } from '../case-file.ts';
import { bashScriptOf, resultsOf } from '../case-script.ts';
import type { RealCluster } from '../real-cluster.ts';
import { type Host, hostScript, startHosts } from './hosts.ts';

const SECONDS_TO_FORM = 600;

export async function runHostScript(host: Host, name: string, ...args: string[]): Promise<void> {
  const { stdout, stderr, status } = await host.run('bash', '-c', hostScript(name), name, ...args);
  if (status !== 0) throw new Error(`${name} failed on ${host.name}\n${stdout}${stderr}`);
}

async function runAsStudent(host: Host, steps: Step[], seconds: number): Promise<Step[]> {
  // The pause is the second that passes in the simulator after a change. A case waits by itself for what takes longer.
  await host.run('sh', '-c', 'printf %s "$0" >/run/case.sh', bashScriptOf(steps, 'sleep 1\n'));
  const { stdout, stderr } = await host.run(
    ...['systemd-run', '--quiet', '--pipe', '--uid=student', '--working-directory=/home/student'],
    ...[`--property=RuntimeMaxSec=${seconds}`, '--property=IgnoreSIGPIPE=no', '--setenv=LANG=C.UTF-8'],
    ...['bash', '/run/case.sh'],
  );
  // A script's errors name it and a line; a learner's shell does not.
  return resultsOf(steps, stdout, stderr.replace(/^\/run\/case\.sh: line \d+:/gm, 'bash:'));
}

/** `seconds` is the time for all of its runs together. Steps run on controlplane, the first of the hosts. */
export async function startKubeadmCluster(seconds = 1200): Promise<RealCluster & { hosts: Host[] }> {
  const root = `${process.env.NODES}/root`;
  if (!existsSync(root)) throw new Error('set NODES to the folder that was given to `npm run build:nodes`');
  const { hosts, stop } = await startHosts(realpathSync(root), seconds + SECONDS_TO_FORM);
  const controlPlane = hosts[0] as Host;
  try {
    await Promise.all(hosts.map((host, number) => runHostScript(host, 'prepare', String(number))));
    await runHostScript(controlPlane, 'form-cluster');
  } catch (error) {
    stop();
    throw error;
  }
  return { hosts, stop, run: (steps) => runAsStudent(controlPlane, steps, seconds) };
}
