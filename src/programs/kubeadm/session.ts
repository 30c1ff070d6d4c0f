import { MINUTE, SECOND } from '../../base/clock.ts';
import { klog } from '../../base/klog.ts';
import { Client } from '../../kube/api/client.ts';
import { API_PORT } from '../../kube/control-plane/api-servers.ts';
import { type ClientConfig, loadClientConfig } from '../../kube/kubelet/service/client-config.ts';
import { during, mustRead } from '../../kube/kubelet/service/start-error.ts';
import type { Machine } from '../../machine/machine.ts';
import { installedRelease } from '../../machine/packages/binaries.ts';
import type { Invocation } from '../../shell/program.ts';
import { commandDefiner } from '../command-line/command.ts';
import { flag } from '../command-line/flags.ts';
import type { Host } from '../host/host-command.ts';
import type { ClusterConfig } from './cluster/configuration.ts';
import { fetchClusterConfig } from './cluster/shared-config.ts';
import { explaining, KubeadmError } from './kubeadm-error.ts';
import { ADMIN_KUBECONFIG } from './node/kubeconfigs.ts';
import type { NodeSetup } from './node/node-setup.ts';

export const KUBECONFIG_FLAG = flag.string('The kubeconfig with which to reach the cluster.', { values: 'files' });
export const DRY_RUN_FLAG = flag.notSimulated('bool', 'leave it out');

/** One run of kubeadm. */
export class Session {
  readonly io: Invocation;
  readonly host: Host;
  readonly machine: Machine;
  /** Of the kubeadm binary. */
  readonly version: string;

  constructor(io: Invocation, host: Host) {
    this.io = io;
    this.host = host;
    this.machine = host.machine;
    this.version = installedRelease(host.machine.files, 'kubeadm') ?? '';
  }

  readonly say = (line: string): void => this.io.out(`${line}\n`);

  nodeFor(cluster: ClusterConfig, port = API_PORT): NodeSetup {
    return { machine: this.machine, cluster, port, clock: this.host.clock, random: this.host.random, say: this.say };
  }

  /** Throws where the user who runs kubeadm may not read a file that is there. */
  requireReadable(path: string, context: string): void {
    const { files } = this.io;
    if (files.stat(path) && !files.allows(path, 'read'))
      throw new KubeadmError(`${context}: open ${path}: permission denied`);
  }

  /** Reads as the user who runs kubeadm. */
  loadKubeconfig(path: string): ClientConfig {
    const { files } = this.io;
    const failed = 'failed to load admin kubeconfig';
    const read = (file: string): string | undefined => (files.stat(file) ? files.read(file) : undefined);
    this.requireReadable(path, failed);
    return during(failed, () => {
      mustRead(read, path);
      return loadClientConfig(read, path);
    });
  }

  /** The first that is there of the flag, $KUBECONFIG, the user's own file and admin.conf. */
  usualKubeconfig(given: string): string {
    const { env, files } = this.io;
    const own = `${env.HOME}/.kube/config`;
    return given || env.KUBECONFIG || ([own, ADMIN_KUBECONFIG].find((path) => files.stat(path)) ?? own);
  }

  connect({ server, credentials }: ClientConfig): Client {
    return new Client(this.host.connect(server, credentials));
  }

  clientFor(path: string): Client {
    return this.connect(this.loadKubeconfig(path));
  }

  /** @param tag The name under which it says what it does. */
  readCluster(tag: string, client: Client): Promise<ClusterConfig> {
    this.announceReading(tag);
    return explaining('unable to fetch the kubeadm-config ConfigMap', () => fetchClusterConfig(client));
  }

  announceReading(tag: string): void {
    this.say(`[${tag}] Reading configuration from the "kubeadm-config" ConfigMap in namespace "kube-system"...`);
    this.say(`[${tag}] Use 'kubeadm init phase upload-config kubeadm --config your-config-file' to re-upload it.`);
  }

  warn(source: string, text: string): void {
    this.io.err(`${klog('W', this.io.now(), this.machine.processes.nextPid(), source, text)}\n`);
  }

  async confirm(tag: string): Promise<void> {
    const question = `[${tag}] Are you sure you want to proceed? [y/N]: `;
    if (!this.io.stdin.isTerminal) this.io.out(question);
    const answer = await this.io.stdin.readLine(question);
    if (!/^y(es)?$/i.test(answer?.trim() ?? ''))
      throw new KubeadmError("won't proceed; the user didn't answer (Y|y) in order to continue");
  }

  async waitUntil(isDone: () => boolean, failure: string, patience = 4 * MINUTE): Promise<void> {
    const deadline = this.io.now() + patience;
    await this.io.settle();
    while (!isDone()) {
      if (this.io.now() >= deadline) throw new KubeadmError(failure);
      await this.io.sleep(SECOND);
    }
  }
}

export const defineCommand = commandDefiner<Session, Host>();
export type KubeadmCommand = ReturnType<typeof defineCommand>;
