import type { JsonObject } from '../../../../base/json.ts';
import { listIn, objectIn, textIn } from '../../../../kube/kubelet/service/yaml-file.ts';
import { notSimulatedCommand } from '../../../command-line/command.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { PKI_FOLDER } from '../../cluster/configuration.ts';
import { TOKEN_FORM } from '../../cluster/tokens.ts';
import { readConfigFile } from '../../config-file.ts';
import { explaining, KubeadmError } from '../../kubeadm-error.ts';
import { BOOTSTRAP_KUBECONFIG, KUBELET_KUBECONFIG } from '../../node/kubeconfigs.ts';
import { runPhases } from '../../phases.ts';
import { fileAvailable, hostChecks, requireRoot, runChecks } from '../../preflight.ts';
import { requireSupported } from '../../releases.ts';
import { defineCommand, type Session } from '../../session.ts';
import { NODE_FLAGS, readRegistration } from '../init/options.ts';
import { KUBECONFIG_STEPS } from '../init/success.ts';
import { type Discovery, discover } from './discovery.ts';
import { CONTROL_PLANE_PHASES, unfitForControlPlane, WORKER_PHASES } from './phases.ts';

const FLAGS = {
  ...NODE_FLAGS,
  controlPlane: flag.bool('Join as a control-plane node.'),
  discoveryFile: flag.notSimulated('string', 'use --token and --discovery-token-ca-cert-hash'),
  discoveryToken: flag.string('The bootstrap token, as --token.'),
  discoveryTokenCaCertHash: flag.stringSlice("The hash of the cluster authority's public key, as sha256:HEX."),
  discoveryTokenUnsafeSkipCaVerification: flag.bool('Trust the cluster without a hash.'),
};

const WORKER_JOINED = `
This node has joined the cluster:
* Certificate signing request was sent to apiserver and a response was received.
* The Kubelet was informed of the new secure connection details.

Run 'kubectl get nodes' on the control-plane to see this node join the cluster.
`;

const CONTROL_PLANE_JOINED = `
This node has joined the cluster and a new control plane instance was created.

To start administering your cluster from this node, you need to run the following as a regular user:

${KUBECONFIG_STEPS}
`;

function discoveryOf(given: string | undefined, flags: FlagValues<typeof FLAGS>, document: JsonObject): Discovery {
  const written = objectIn(document.discovery, 'bootstrapToken');
  const endpoint = given ?? textIn(written, 'apiServerEndpoint');
  const token = flags.discoveryToken || flags.token || textIn(written, 'token');
  const hashes = [...flags.discoveryTokenCaCertHash, ...listIn(written, 'caCertHashes').map(String)];
  if (!token) throw new KubeadmError('discovery: Invalid value: "": bootstrapToken or file must be set');
  if (!endpoint) throw new KubeadmError('discovery.bootstrapToken: Required value: APIServerEndpoint is not set');
  if (!/:\d+$/.test(endpoint))
    throw new KubeadmError(
      `discovery.bootstrapToken.apiServerEndpoint: Invalid value: "${endpoint}": address ${endpoint}: missing port in address`,
    );
  if (
    hashes.length === 0 &&
    !flags.discoveryTokenUnsafeSkipCaVerification &&
    written.unsafeSkipCAVerification !== true
  ) {
    throw new KubeadmError(
      'discovery.bootstrapToken.caCertHashes: Invalid value: "": using token-based discovery without caCertHashes can be unsafe. Set unsafeSkipCAVerification as true in your kubeadm config file or pass --discovery-token-unsafe-skip-ca-verification flag to continue',
    );
  }
  if (!TOKEN_FORM.test(token)) {
    const why = `Invalid value: "${token}": the bootstrap token is invalid`;
    throw new KubeadmError(`[discovery.bootstrapToken.token: ${why}, discovery.tlsBootstrapToken: ${why}]`);
  }
  return { endpoint, token, hashes };
}

function checkMachine(session: Session, criSocket: string, isControlPlane: boolean, ignored: readonly string[]): void {
  const { machine } = session;
  const leftovers = [KUBELET_KUBECONFIG, BOOTSTRAP_KUBECONFIG].map((path) => fileAvailable(machine, path));
  const authority = isControlPlane ? [] : [fileAvailable(machine, `${PKI_FOLDER}/ca.crt`)];
  session.say('[preflight] Running pre-flight checks');
  requireRoot(session);
  runChecks(session, [...leftovers, ...hostChecks(session, session.version, criSocket), ...authority], ignored);
}

export const join = defineCommand({
  name: 'join',
  summary: 'Add this machine to a cluster',
  usage: '[api-server-endpoint]',
  examples: [['On a control-plane node, print the whole command', 'kubeadm token create --print-join-command']],
  flags: FLAGS,
  subcommands: [notSimulatedCommand('phase', 'Run one phase alone', 'run kubeadm join whole')],
  async run(session, { args, flags }): Promise<void> {
    const document = readConfigFile(session, flags.config).JoinConfiguration;
    const asControlPlane = objectIn(document, 'controlPlane');
    const isControlPlane = flags.controlPlane || document.controlPlane !== undefined;
    const criSocket = readRegistration(session, flags, document, objectIn(asControlPlane, 'localAPIEndpoint'));
    const discovery = discoveryOf(args[0], flags, document);
    const run = await explaining('error execution phase preflight', async () => {
      if (!flags.skipPhases.includes('preflight'))
        checkMachine(session, criSocket, isControlPlane, flags.ignorePreflightErrors);
      const access = await explaining("couldn't validate the identity of the API Server", () =>
        discover(session, discovery),
      );
      const cluster = await session.readCluster('preflight', session.connect(access));
      requireSupported(cluster.version, session.version);
      if (isControlPlane && !cluster.endpoint) {
        throw unfitForControlPlane(
          "unable to add a new control plane instance to a cluster that doesn't have a stable controlPlaneEndpoint address",
        );
      }
      const certificateKey = flags.certificateKey || (textIn(asControlPlane, 'certificateKey') ?? '');
      return { session, access, certificateKey, node: session.nodeFor(cluster, flags.apiserverBindPort) };
    });
    const skipped = flags.skipPhases.filter((name) => name !== 'preflight');
    await runPhases(isControlPlane ? CONTROL_PLANE_PHASES : WORKER_PHASES, run, skipped);
    session.say(isControlPlane ? CONTROL_PLANE_JOINED : WORKER_JOINED);
  },
});
