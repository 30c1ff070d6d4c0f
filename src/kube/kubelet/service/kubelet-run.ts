import type { Clock } from '../../../base/clock.ts';
import { goQuote } from '../../../base/go-format.ts';
import { parseCertificate } from '../../../base/pki/certificate.ts';
import type { Random } from '../../../base/random.ts';
import type { Machine } from '../../../machine/machine.ts';
import { releaseOf } from '../../../machine/packages/binaries.ts';
import type { DaemonRun } from '../../../machine/systemd/daemon.ts';
import { Client } from '../../api/client.ts';
import { isApiError } from '../../api/errors.ts';
import type { ClusterView } from '../../api/view.ts';
import { type ApiAccess, type ClientConfig, loadClientConfig, readerOf } from './client-config.ts';
import { idleFieldsOf, unknownFieldsOf } from './config-fields.ts';
import { type ComponentFlags, componentFlags, isMovedToFile, noteIdle, noteIdleFlags } from './flags.ts';
import { KubeletLog, type LogLine } from './kubelet-log.ts';
import type { KubeletProcess } from './kubelet-process.ts';
import { runtimeProblem } from './runtime-socket.ts';
import { ensureServingCertificate } from './serving-certificate.ts';
import { type KubeletSettings, loadSettings, SIMULATED_FLAGS } from './settings.ts';
import { during, mustRead, StartError } from './start-error.ts';
import { ensureStateFiles } from './state-files.ts';
import { installKubeletIdentity, requestCertificate } from './tls-bootstrap.ts';

export interface ServiceSurroundings {
  clock: Clock;
  random: Random;
  view: ClusterView;
  api: ApiAccess;
}

const MEMORY_BYTES = 92 * 2 ** 20;
const FAILED = 'failed to run Kubelet';

const USE_THE_FILE =
  "This parameter should be set via the config file specified by the Kubelet's --config flag. See https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/ for more information.";

/** klog quotes a value of one line, and indents one of several. */
function klogValue(text: string): string {
  return text.includes('\n') ? `<\n\t${text.replaceAll('\n', '\n\t')}\n >` : goQuote(text);
}

function connectionComplaints(server: string, node: string, problem: string, isRegistered: boolean): LogLine[] {
  const failure = (method: string, path: string): string =>
    problem === 'Unauthorized' ? problem : `${method} "${server}${path}": ${problem}`;
  const lease = failure('Get', `/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/${node}?timeout=10s`);
  const reading = `error getting node "${node}": ${failure('Get', `/api/v1/nodes/${node}?timeout=10s`)}`;
  const own = isRegistered
    ? `"Error updating node status, will retry" err=${goQuote(reading)}`
    : `"Unable to register node with API server" err=${goQuote(failure('Post', '/api/v1/nodes'))} node="${node}"`;
  return [
    ['E', 'controller.go:145', `"Failed to ensure lease exists, will retry" err=${goQuote(lease)} interval="7s"`],
    ['E', 'kubelet_node_status.go:107', own],
  ];
}

/** One run of the kubelet's binary. */
export class KubeletRun {
  readonly #surroundings: ServiceSurroundings;
  readonly #machine: Machine;
  readonly #run: DaemonRun;
  readonly #onChange: () => void;
  readonly #log: KubeletLog;
  #isConnected = false;

  constructor(surroundings: ServiceSurroundings, machine: Machine, run: DaemonRun, onChange: () => void) {
    this.#surroundings = surroundings;
    this.#machine = machine;
    this.#run = run;
    this.#onChange = onChange;
    this.#log = new KubeletLog(run, surroundings.clock);
  }

  /** Undefined where it has logged why it cannot run, and has exited. */
  start(): KubeletProcess | undefined {
    try {
      return this.#start();
    } catch (error) {
      if (!(error instanceof StartError)) throw error;
      this.#log.write('E', 'run.go:72', `"command failed" err=${klogValue(error.message)}`);
      this.#run.exit(1);
      return undefined;
    }
  }

  #start(): KubeletProcess {
    const run = this.#run;
    const read = readerOf(this.#machine);
    const version = releaseOf(run.version);
    const flags = during('failed to parse kubelet flag', () => componentFlags('kubelet', version, run.args));
    for (const name of [...flags.keys()].filter(isMovedToFile))
      run.log(`Flag --${name} has been deprecated, ${USE_THE_FILE}`);
    const settings = loadSettings(read, flags);
    this.#warnOfUnknownFields(settings);
    const { clientCaFile } = settings;
    if (clientCaFile) {
      during(`failed to construct kubelet dependencies: unable to load client CA file ${clientCaFile}`, () => {
        if (!parseCertificate(mustRead(read, clientCaFile)))
          throw new StartError('data does not contain any valid RSA or ECDSA certificates');
      });
    }
    this.#log.write('I', 'server.go:529', `"Kubelet version" kubeletVersion="${version}"`);
    const connect = during(FAILED, () =>
      this.#prepareClient(flags.get('kubeconfig'), flags.get('bootstrap-kubeconfig')),
    );
    during(FAILED, () => this.#checkHost(settings));
    this.#noteIdleSettings(flags, settings);
    ensureStateFiles(this.#machine.files);
    ensureServingCertificate(this.#machine, this.#surroundings.random, this.#surroundings.clock.now());
    run.useMemory(MEMORY_BYTES);
    if (settings.staticPodPath)
      this.#log.write('I', 'kubelet.go:387', `"Adding static pod path" path="${settings.staticPodPath}"`);
    this.#watchRuntime(settings.runtimeEndpoint);
    this.#log.write('I', 'server.go:1262', '"Started kubelet"');
    connect();
    return {
      ...settings,
      version,
      reachesApiServer: () => this.#isConnected,
      log: this.#log,
    };
  }

  #warnOfUnknownFields({ file }: KubeletSettings): void {
    const fields = unknownFieldsOf(file).map((field) => `unknown field "${field}"`);
    if (fields.length === 0) return;
    const error = goQuote(`strict decoding error: ${fields.join(', ')}`);
    this.#log.write('I', 'codec.go:100', `"Using lenient decoding as strict decoding failed" err=${error}`);
  }

  #noteIdleSettings(flags: ComponentFlags, { file }: KubeletSettings): void {
    const machine = this.#machine;
    const asItIs = new Map([
      ['node-ip', machine.address],
      ['hostname-override', machine.hostname],
    ]);
    const changed = [...flags].flatMap(([name, value]) => (asItIs.get(name) === value ? [] : name));
    noteIdleFlags(machine, 'the kubelet', changed, SIMULATED_FLAGS);
    for (const field of idleFieldsOf(file)) noteIdle(machine, 'the kubelet', field);
  }

  #watchRuntime(endpoint: string): void {
    const stop = this.#machine.services.changes.add((name) => {
      if (name !== 'containerd') return;
      const error = runtimeProblem(this.#machine, endpoint)?.replace(/^.*?(?=rpc error)/, '');
      const line: LogLine = [
        'E',
        'kubelet.go:2996',
        `"Container runtime sanity check failed" err=${goQuote(error ?? '')}`,
      ];
      this.#log.keepSaying('runtime', error ? [line] : []);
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
        this.#log.write('I', 'kubelet.go:481', '"Kubelet is running in standalone mode, will skip API server sync"');
    try {
      const config = during('invalid kubeconfig', () => loadClientConfig(read, path));
      const expiry = parseCertificate(config.credentials.clientCertificate ?? '')?.notAfter;
      if (expiry && expiry < this.#surroundings.clock.now())
        throw new StartError(`the client certificate in ${path} is expired`);
      return () => this.#connect(config);
    } catch (error) {
      if (!bootstrapPath || !(error instanceof StartError)) throw error;
      if (read(path) !== undefined)
        this.#log.write('E', 'bootstrap.go:241', `"Unhandled Error" err=${goQuote(error.message)}`);
      const config = during('unable to load bootstrap kubeconfig', () => loadClientConfig(read, bootstrapPath));
      return () => this.#bootstrap(config, path);
    }
  }

  #connect(config: ClientConfig): void {
    const { hostname } = this.#machine;
    let isRegistered = false;
    const stop = this.#surroundings.api.follow(this.#machine, config, (problem) => {
      this.#isConnected = !problem;
      this.#log.keepSaying(
        'API server',
        problem ? connectionComplaints(config.server, hostname, problem, isRegistered) : [],
      );
      if (!problem && !isRegistered) {
        isRegistered = true;
        const isKnown = this.#surroundings.view.get('nodes', { name: hostname }) !== undefined;
        const steps = [
          'Attempting to register node',
          ...(isKnown ? ['Node was previously registered'] : []),
          'Successfully registered node',
        ];
        for (const step of steps) this.#log.write('I', 'kubelet_node_status.go:78', `"${step}" node="${hostname}"`);
      }
      this.#onChange();
    });
    this.#run.onEnd(stop);
  }

  #bootstrap(config: ClientConfig, path: string): void {
    const { api, clock } = this.#surroundings;
    const machine = this.#machine;
    const refused = (why: string): void =>
      this.#log.write(
        'E',
        'certificate_manager.go:596',
        `"Failed while requesting a signed certificate from the control plane" err=${goQuote(why)}`,
      );
    const onIssued = (pem: string): void => {
      installKubeletIdentity(machine, path, config, { pem, now: clock.now() });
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
}
