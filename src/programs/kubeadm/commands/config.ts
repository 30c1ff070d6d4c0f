import { capitalized } from '../../../base/text.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import { API_PORT } from '../../../kube/control-plane/api-servers.ts';
import { CONTAINERD_ENDPOINT } from '../../../kube/kubelet/service/settings.ts';
import { notSimulatedCommand } from '../../command-line/command.ts';
import { flag } from '../../command-line/flags.ts';
import {
  KUBEADM_API_VERSION as apiVersion,
  clusterDocument,
  PKI_FOLDER,
  readClusterConfig,
} from '../cluster/configuration.ts';
import { JOINING_NODES } from '../cluster/shared-config.ts';
import { TOKEN_USAGES } from '../cluster/tokens.ts';
import { CONFIG_FLAG, checkPodSubnet, readConfigFile } from '../config-file.ts';
import { KubeadmError } from '../kubeadm-error.ts';
import { defaultKubeletConfig } from '../node/kubelet-files.ts';
import { formatVersion, IMAGE_NAMES, imageOf, parseVersion } from '../releases.ts';
import { defineCommand, type KubeadmCommand, type Session } from '../session.ts';

const token = 'abcdef.0123456789abcdef';

const timeouts = {
  controlPlaneComponentHealthCheck: '4m0s',
  discovery: '5m0s',
  etcdAPICall: '2m0s',
  kubeletHealthCheck: '4m0s',
  kubernetesAPICall: '1m0s',
  tlsBootstrap: '5m0s',
  upgradeManifests: '5m0s',
};

const registration = (name: string): object => ({
  criSocket: CONTAINERD_ENDPOINT,
  imagePullPolicy: 'IfNotPresent',
  imagePullSerial: true,
  name,
  taints: null,
});

function initDefaults({ version }: Session): object[] {
  const init = {
    apiVersion,
    kind: 'InitConfiguration',
    bootstrapTokens: [{ groups: [JOINING_NODES], token, ttl: '24h0m0s', usages: TOKEN_USAGES }],
    localAPIEndpoint: { advertiseAddress: '1.2.3.4', bindPort: API_PORT },
    nodeRegistration: registration('node'),
    timeouts,
  };
  return [
    init,
    { ...clusterDocument(readClusterConfig({}, version)), kubernetesVersion: `1.${parseVersion(version).minor}.0` },
  ];
}

function joinDefaults({ machine }: Session): object[] {
  const bootstrapToken = { apiServerEndpoint: `kube-apiserver:${API_PORT}`, token, unsafeSkipCAVerification: true };
  const discovery = { bootstrapToken, tlsBootstrapToken: token };
  return [
    {
      apiVersion,
      kind: 'JoinConfiguration',
      caCertPath: `${PKI_FOLDER}/ca.crt`,
      discovery,
      nodeRegistration: registration(machine.hostname),
      timeouts,
    },
  ];
}

function printCommand(name: string, documentsOf: (session: Session) => object[]): KubeadmCommand {
  return defineCommand({
    name: `${name}-defaults`,
    summary: `Print the default configuration of kubeadm ${name}`,
    flags: { componentConfigs: flag.stringSlice('Also print this: KubeletConfiguration.') },
    run(session, { flags }): void {
      const kubelet = flags.componentConfigs.includes('KubeletConfiguration') ? [defaultKubeletConfig()] : [];
      session.io.out([...documentsOf(session), ...kubelet].map((document) => toYaml(document)).join('---\n'));
    },
  });
}

function imagesCommand(name: string, summary: string, prefix: string): KubeadmCommand {
  return defineCommand({
    name,
    summary,
    flags: {
      config: CONFIG_FLAG,
      imageRepository: flag.string('The registry.'),
      kubernetesVersion: flag.string("The release; kubeadm's own by default."),
    },
    run(session, { flags }): void {
      const cluster = readClusterConfig(readConfigFile(session, flags.config).ClusterConfiguration, session.version);
      const version = formatVersion(parseVersion(flags.kubernetesVersion || cluster.version));
      const imageRepository = flags.imageRepository || cluster.imageRepository;
      for (const image of IMAGE_NAMES) session.say(prefix + imageOf(image, { version, imageRepository }));
    },
  });
}

const validate = defineCommand({
  name: 'validate',
  summary: 'Check a configuration file',
  flags: { config: CONFIG_FLAG },
  run(session, { flags }): void {
    if (!flags.config) throw new KubeadmError('the --config flag is mandatory');
    const { ClusterConfiguration } = readConfigFile(session, flags.config, true);
    checkPodSubnet(readClusterConfig(ClusterConfiguration, session.version).podSubnet);
    session.say('ok');
  },
});

export const config = defineCommand({
  name: 'config',
  summary: "Print kubeadm's defaults, and the images that it uses",
  subcommands: [
    defineCommand({
      name: 'images',
      summary: 'The images of the control plane',
      subcommands: [
        imagesCommand('list', 'List them', ''),
        imagesCommand('pull', 'Pull them', '[config/images] Pulled '),
      ],
    }),
    notSimulatedCommand(
      'migrate',
      'Convert a file to the newest API version',
      'start from kubeadm config print init-defaults',
    ),
    defineCommand({
      name: 'print',
      summary: 'Print a default configuration',
      subcommands: [printCommand('init', initDefaults), printCommand('join', joinDefaults)],
    }),
    validate,
  ],
});

export const version = defineCommand({
  name: 'version',
  summary: 'Print the version of kubeadm',
  flags: { output: flag.string('Print as short, yaml or json.', { short: 'o', values: ['short', 'yaml', 'json'] }) },
  run({ say, version: gitVersion }, { flags: { output } }): void {
    const minor = String(parseVersion(gitVersion).minor);
    const clientVersion = {
      major: '1',
      minor,
      gitVersion,
      gitTreeState: 'clean',
      compiler: 'gc',
      platform: 'linux/amd64',
    };
    const fields = Object.entries(clientVersion).map(([key, value]) => `${capitalized(key)}:"${value}"`);
    if (output === '') say(`kubeadm version: &version.Info{${fields.join(', ')}}`);
    else if (output === 'short') say(gitVersion);
    else if (output === 'yaml') say(toYaml({ clientVersion }));
    else if (output === 'json') say(JSON.stringify({ clientVersion }, undefined, 2));
    else throw new KubeadmError(`invalid output format: ${output}`);
  },
});
