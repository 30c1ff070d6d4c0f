import type { Clock } from '../../../base/clock.ts';
import { goQuote } from '../../../base/go-format.ts';
import { klog } from '../../../base/klog.ts';
import { parseCertificate } from '../../../base/pki/certificate.ts';
import type { Random } from '../../../base/random.ts';
import type { Machine } from '../../../machine/machine.ts';
import { releaseOf } from '../../../machine/packages/binaries.ts';
import type { DaemonRun } from '../../../machine/systemd/daemon.ts';
import { Client } from '../../api/client.ts';
import { isApiError } from '../../api/errors.ts';
import type { ClusterView } from '../../api/view.ts';
import { type ApiAccess, type ClientConfig, loadClientConfig, readerOf } from './client-config.ts';
import { componentFlags, idleFlagNotes } from './flags.ts';
import type { KubeletProcess } from './kubelet-process.ts';
import { runtimeProblem } from './runtime-socket.ts';
import { ensureServingCertificate } from './serving-certificate.ts';
import { type KubeletSettings, loadSettings, SIMULATED_FLAGS } from './settings.ts';
import { during, mustRead, StartError } from './start-error.ts';
import { installKubeletIdentity, requestCertificate } from './tls-bootstrap.ts';

export interface ServiceSurroundings {
  clock: Clock;
  random: Random;
  view: ClusterView;
  api: ApiAccess;
}

const MEMORY_BYTES = 92 * 2 ** 20;
const FAILED = 'failed to run Kubelet';

/** One run of the kubelet's binary. */
export class KubeletRun {
  readonly #surroundings: ServiceSurroundings;
  readonly #machine: Machine;
  readonly #run: DaemonRun;
  readonly #onChange: () => void;
  #isConnected = false;

  constructor(surroundings: ServiceSurroundings, machine: Machine, run: DaemonRun, onChange: () => void) {
    this.#surroundings = surroundings;
    this.#machine = machine;
    this.#run = run;
    this.#onChange = onChange;
  }

  /** Undefined where it has logged why it cannot run, and has exited. */
  start(): KubeletProcess | undefined {
    try {
      return this.#start();
    } catch (error) {
      if (!(error instanceof StartError)) throw error;
      this.#log('E', 'run.go:72', `"command failed" err=${goQuote(error.message)}`);
      this.#run.exit(1);
      return undefined;
    }
  }

  #start(): KubeletProcess {
    const run = this.#run;
    const read = readerOf(this.#machine);
    const version = releaseOf(run.version);
    const flags = during('failed to parse kubelet flag', () => componentFlags('kubelet', version, run.args));
    const settings = loadSettings(read, flags);
    const { clientCaFile } = settings;
    if (clientCaFile) {
      during(`failed to construct kubelet dependencies: unable to load client CA file ${clientCaFile}`, () => {
        if (!parseCertificate(mustRead(read, clientCaFile)))
          throw new StartError('data does not contain any valid RSA or ECDSA certificates');
      });
    }
    this.#log('I', 'server.go:529', `"Kubelet version" kubeletVersion="${version}"`);
    const connect = during(FAILED, () =>
      this.#prepareClient(flags.get('kubeconfig'), flags.get('bootstrap-kubeconfig')),
    );
    during(FAILED, () => this.#checkHost(settings));
    for (const note of idleFlagNotes(flags, SIMULATED_FLAGS)) run.log(note);
    ensureServingCertificate(this.#machine, this.#surroundings.random, this.#surroundings.clock.now());
    run.useMemory(MEMORY_BYTES);
    if (settings.staticPodPath) this.#announceManifests(settings.staticPodPath);
    this.#watchRuntime(settings.runtimeEndpoint);
    this.#log('I', 'server.go:1262', '"Started kubelet"');
    connect();
    return {
      ...settings,
      version,
      reachesApiServer: () => this.#isConnected,
      complain: (message) => this.#log('E', 'kubelet.go:2452', message),
    };
  }

  #announceManifests(path: string): void {
    this.#log('I', 'kubelet.go:387', `"Adding static pod path" path="${path}"`);
    if (this.#machine.files.stat(path)) return;
    this.#log('E', 'file.go:104', `"Unable to read config path" err="path does not exist, ignoring" path="${path}"`);
  }

  #watchRuntime(endpoint: string): void {
    const stop = this.#machine.services.onChange((name) => {
      const problem = name === 'containerd' && runtimeProblem(this.#machine, endpoint);
      if (problem) this.#log('E', 'kubelet.go:2996', `"Container runtime sanity check failed" err=${goQuote(problem)}`);
    });
    this.#run.onEnd(stop);
  }

  #checkHost({ runtimeEndpoint, failSwapOn }: KubeletSettings): void {
    const problem = runtimeProblem(this.#machine, runtimeEndpoint);
    if (problem) throw new StartError(`validate service connection: ${problem}`);
    if (failSwapOn && this.#machine.kernel.swaps.size > 0) {
      throw new StartError(
        'running with swap on is not supported, please disable swap or set --fail-swap-on flag to false',
      );
    }
    if (!this.#run.listen(10_250)) throw new StartError('listen tcp 0.0.0.0:10250: bind: address already in use');
    this.#run.listen(10_248, '127.0.0.1');
  }

  /** Without a sound kubeconfig of its own, the kubelet falls back on the one that `kubeadm join` left. */
  #prepareClient(path: string | undefined, bootstrapPath: string | undefined): () => void {
    const read = readerOf(this.#machine);
    if (!path)
      return () =>
        this.#log('I', 'kubelet.go:481', '"Kubelet is running in standalone mode, will skip API server sync"');
    try {
      const config = during('invalid kubeconfig', () => loadClientConfig(read, path));
      const expiry = parseCertificate(config.credentials.clientCertificate ?? '')?.notAfter;
      if (expiry && expiry < this.#surroundings.clock.now())
        throw new StartError(`the client certificate in ${path} is expired`);
      return () => this.#connect(config);
    } catch (error) {
      if (!bootstrapPath || !(error instanceof StartError)) throw error;
      if (read(path) !== undefined)
        this.#log('E', 'bootstrap.go:241', `"Unhandled Error" err=${goQuote(error.message)}`);
      const config = during('unable to load bootstrap kubeconfig', () => loadClientConfig(read, bootstrapPath));
      return () => this.#bootstrap(config, path);
    }
  }

  #connect(config: ClientConfig): void {
    const node = `node="${this.#machine.hostname}"`;
    const stop = this.#surroundings.api.follow(this.#machine, config, (problem) => {
      this.#isConnected = !problem;
      if (problem) {
        const failure = problem === 'Unauthorized' ? problem : `Post "${config.server}/api/v1/nodes": ${problem}`;
        this.#log(
          'E',
          'kubelet_node_status.go:107',
          `"Unable to register node with API server" err=${goQuote(failure)} ${node}`,
        );
      } else this.#log('I', 'kubelet_node_status.go:78', `"Successfully registered node" ${node}`);
      this.#onChange();
    });
    this.#run.onEnd(stop);
  }

  #bootstrap(config: ClientConfig, path: string): void {
    const { api, clock } = this.#surroundings;
    const machine = this.#machine;
    const refused = (why: string): void =>
      this.#log(
        'E',
        'certificate_manager.go:596',
        `"Failed while requesting a signed certificate from the control plane" err=${goQuote(why)}`,
      );
    const onIssued = (pem: string): void => {
      installKubeletIdentity(machine, path, config, pem, clock.now());
      // The certificate arrives inside a write to the store, where nothing else may write.
      const timer = clock.after(0, () => this.#connect(loadClientConfig(readerOf(machine), path)));
      this.#run.onEnd(timer.cancel);
    };
    let hasAsked = false;
    const stop = api.follow(machine, config, (problem) => {
      if (problem) refused(problem);
      if (problem || hasAsked) return;
      try {
        const client = new Client(api.connect(config.server, config.credentials, machine));
        this.#run.onEnd(requestCertificate({ ...this.#surroundings, client }, machine.hostname, onIssued));
        hasAsked = true;
      } catch (error) {
        if (!isApiError(error)) throw error;
        refused(error.message);
      }
    });
    this.#run.onEnd(stop);
  }

  #log(level: 'I' | 'E', source: string, text: string): void {
    this.#run.log(klog(level, this.#surroundings.clock.now(), this.#run.pid, source, text));
  }
}
