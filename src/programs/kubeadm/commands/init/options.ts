import { DAY } from '../../../../base/clock.ts';
import { isObject, type JsonObject } from '../../../../base/json.ts';
import { API_PORT } from '../../../../kube/control-plane/api-servers.ts';
import { CONTAINERD_ENDPOINT } from '../../../../kube/kubelet/service/settings.ts';
import { listIn, objectIn, textIn } from '../../../../kube/kubelet/service/yaml-file.ts';
import type { Call } from '../../../command-line/command.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { type ClusterConfig, DNS_DOMAIN, readClusterConfig, SERVICE_SUBNET } from '../../cluster/configuration.ts';
import { CERTIFICATE_KEY_LENGTH } from '../../cluster/shared-certificates.ts';
import { generateToken, splitToken } from '../../cluster/tokens.ts';
import { CONFIG_FLAG, checkPodSubnet, readConfigFile, requireFixed } from '../../config-file.ts';
import { KubeadmError } from '../../kubeadm-error.ts';
import { defaultKubeletConfig } from '../../node/kubelet-files.ts';
import type { NodeSetup } from '../../node/node-setup.ts';
import { IGNORE_FLAG } from '../../preflight.ts';
import { formatVersion, newestPatch, parseVersion, requireSupported } from '../../releases.ts';
import { DRY_RUN_FLAG, KUBECONFIG_FLAG, type Session } from '../../session.ts';

/** The flags that `init` and `join` share. */
export const NODE_FLAGS = {
  apiserverAdvertiseAddress: flag.string("The address of this node's API server."),
  apiserverBindPort: flag.int("The port of this node's API server.", { default: API_PORT }),
  certificateKey: flag.string('The key that protects the Secret kubeadm-certs.'),
  config: CONFIG_FLAG,
  criSocket: flag.string("The container runtime's socket."),
  dryRun: DRY_RUN_FLAG,
  ignorePreflightErrors: IGNORE_FLAG,
  nodeName: flag.string('The name of the node.'),
  patches: flag.notSimulated('string', 'edit the manifests afterwards'),
  skipPhases: flag.stringSlice('Phases to leave out.'),
  token: flag.string('The bootstrap token.'),
};

export const INIT_FLAGS = {
  ...NODE_FLAGS,
  apiserverCertExtraSans: flag.stringSlice("More names and addresses for the API server's certificate."),
  certDir: flag.notSimulated('string', 'keep /etc/kubernetes/pki'),
  controlPlaneEndpoint: flag.string('A stable address for the control plane, such as k8s-api:6443.'),
  featureGates: flag.notSimulated('string', 'leave it out'),
  imageRepository: flag.string("The registry of the control plane's images."),
  kubeconfig: KUBECONFIG_FLAG,
  kubernetesVersion: flag.string("The release to install; kubeadm's own by default."),
  podNetworkCidr: flag.string('The range from which each node gets addresses for its Pods.'),
  serviceCidr: flag.string('The range of Service addresses.', { default: SERVICE_SUBNET }),
  serviceDnsDomain: flag.string('The DNS domain of Services.', { default: DNS_DOMAIN }),
  skipTokenPrint: flag.bool('Do not print the bootstrap token.'),
  tokenTtl: flag.duration('How long the bootstrap token lasts; 0 is for ever.', { default: DAY }),
  uploadCerts: flag.bool('Store the shared certificates in the Secret kubeadm-certs.'),
};

export interface InitRun {
  session: Session;
  node: NodeSetup;
  flags: FlagValues<typeof INIT_FLAGS>;
  kubelet: JsonObject;
  criSocket: string;
  token: string;
  certificateKey: string;
}

/** Checks what is said of this node, and gives the runtime's socket. */
export function readRegistration(
  { machine }: Session,
  flags: FlagValues<typeof NODE_FLAGS>,
  document: JsonObject,
  endpoint: JsonObject,
): string {
  const registration = objectIn(document, 'nodeRegistration');
  const address = flags.apiserverAdvertiseAddress || textIn(endpoint, 'advertiseAddress');
  requireFixed('a node name', flags.nodeName || textIn(registration, 'name'), machine.hostname);
  requireFixed('an advertised address', address === '0.0.0.0' ? undefined : address, machine.address);
  return flags.criSocket || textIn(registration, 'criSocket') || CONTAINERD_ENDPOINT;
}

function clusterOf({ version: own, host }: Session, flags: InitRun['flags'], document: JsonObject): ClusterConfig {
  const networking = objectIn(document, 'networking');
  requireFixed('a Service range', textIn(networking, 'serviceSubnet') ?? flags.serviceCidr, SERVICE_SUBNET);
  requireFixed('a DNS domain', textIn(networking, 'dnsDomain') ?? flags.serviceDnsDomain, DNS_DOMAIN);
  const base = readClusterConfig(document, own);
  const wanted = flags.kubernetesVersion || base.version;
  const minor = Number(/^stable-1\.(\d+)$/.exec(wanted)?.[1] ?? parseVersion(own).minor);
  const version = wanted.startsWith('stable') ? newestPatch(minor, host.release) : formatVersion(parseVersion(wanted));
  requireSupported(version, own);
  const podSubnet = flags.podNetworkCidr || base.podSubnet;
  checkPodSubnet(podSubnet);
  return {
    ...base,
    version,
    podSubnet,
    endpoint: flags.controlPlaneEndpoint || base.endpoint,
    imageRepository: flags.imageRepository || base.imageRepository,
    certSans: [...base.certSans, ...flags.apiserverCertExtraSans],
  };
}

export function prepareInit(session: Session, { flags }: Call<typeof INIT_FLAGS>): InitRun {
  const { random } = session.host;
  const clusterFlags = {
    'control-plane-endpoint': flags.controlPlaneEndpoint,
    'kubernetes-version': flags.kubernetesVersion,
    'pod-network-cidr': flags.podNetworkCidr,
  };
  const mixed = Object.entries(clusterFlags).flatMap(([name, value]) => (value ? name : []));
  if (flags.config && mixed.length > 0)
    throw new KubeadmError(`can not mix '--config' with arguments [${mixed.join(' ')}]`);
  const file = readConfigFile(session, flags.config);
  const endpoint = objectIn(file.InitConfiguration, 'localAPIEndpoint');
  const criSocket = readRegistration(session, flags, file.InitConfiguration, endpoint);
  const cluster = clusterOf(session, flags, file.ClusterConfiguration);
  const [listed = {}] = listIn(file.InitConfiguration, 'bootstrapTokens').filter(isObject);
  const token = flags.token || textIn(listed, 'token') || generateToken(random);
  splitToken(token);
  return {
    session,
    flags,
    criSocket,
    token,
    node: session.nodeFor(cluster, Number(endpoint.bindPort) || flags.apiserverBindPort),
    kubelet: { ...defaultKubeletConfig(), ...file.KubeletConfiguration },
    certificateKey:
      flags.certificateKey || textIn(file.InitConfiguration, 'certificateKey') || random.hex(CERTIFICATE_KEY_LENGTH),
  };
}
