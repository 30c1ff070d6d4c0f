import { type Call, notSimulatedCommand } from '../../../command-line/command.ts';
import { flag } from '../../../command-line/flags.ts';
import { bindKubeletClient, grantJoiningRights } from '../../cluster/membership.ts';
import { fetchKubeletConfig, uploadClusterConfig, uploadKubeletConfig } from '../../cluster/shared-config.ts';
import { explaining, KubeadmError } from '../../kubeadm-error.ts';
import { ADMIN_KUBECONFIG, KUBELET_KUBECONFIG } from '../../node/kubeconfigs.ts';
import { manifestPath } from '../../node/manifests.ts';
import type { NodeSetup } from '../../node/node-setup.ts';
import { type Phase, phaseCommand, runPhases } from '../../phases.ts';
import { pullImages, requireRoot } from '../../preflight.ts';
import { formatVersion, parseVersion, requireSupported } from '../../releases.ts';
import { defineCommand, type Session } from '../../session.ts';
import { plan } from './plan.ts';
import { checkHealth, enforcePolicy, kubeletVersionOf, upgradeClient } from './policy.ts';
import { upgradeControlPlane } from './static-pods.ts';
import { KUBECONFIGS_UPGRADED, UPGRADE_FLAGS, upgradeAddons, upgradeKubeletConfig } from './steps.ts';

const apply = defineCommand({
  name: 'apply',
  summary: 'Upgrade the cluster, on its first control-plane node',
  usage: 'VERSION',
  flags: {
    ...UPGRADE_FLAGS,
    force: flag.bool('Go on where the version policy advises against it, and do not ask.', { short: 'f' }),
    yes: flag.bool('Do not ask first.', { short: 'y' }),
  },
  async run(session, { args, flags }): Promise<void> {
    const { say } = session;
    if (!args[0]) throw new KubeadmError('missing one or more required arguments. Required arguments: [version]');
    const version = formatVersion(parseVersion(args[0]));
    const client = await upgradeClient(session, flags.kubeconfig);
    const cluster = await session.readCluster('upgrade', client);
    requireSupported(cluster.version, session.version);
    await explaining('error execution phase preflight', async () => {
      say('[upgrade/preflight] Running preflight checks');
      requireRoot(session);
      checkHealth(session, client, flags.ignorePreflightErrors);
      say(`[upgrade/preflight] You have chosen to upgrade the cluster version to "${version}"`);
      say(`[upgrade/versions] Cluster version: ${cluster.version}`);
      say(`[upgrade/versions] kubeadm version: ${session.version}`);
      const kubelets = client.list('nodes').map(kubeletVersionOf).filter(Boolean);
      enforcePolicy({ from: cluster.version, to: version, kubeadm: session.version, kubelets }, flags.force);
      if (!flags.yes && !flags.force) await session.confirm('upgrade');
      pullImages(session, 'upgrade/preflight');
    });
    const node = session.nodeFor({ ...cluster, version });
    await explaining('error execution phase control-plane', () => upgradeControlPlane(session, node, flags));
    uploadClusterConfig(client, node);
    uploadKubeletConfig(client, node, fetchKubeletConfig(client));
    say(KUBECONFIGS_UPGRADED);
    upgradeKubeletConfig(client, node);
    say('[upgrade/bootstrap-token] Configuring bootstrap token and cluster-info RBAC rules');
    grantJoiningRights(client, node);
    bindKubeletClient(client, node);
    upgradeAddons(session, node);
    say(`\n[upgrade] SUCCESS! A control plane node of your cluster was upgraded to "${version}".\n`);
    say('[upgrade] Now please proceed with upgrading the rest of the nodes by following the right order.');
  },
});

const NODE_FLAGS = { ...UPGRADE_FLAGS, skipPhases: flag.stringSlice('Phases to leave out.') };

interface NodeRun {
  session: Session;
  node: NodeSetup;
  flags: Call<typeof NODE_FLAGS>['flags'];
  kubeconfig: string;
  isControlPlane: boolean;
}

async function prepareNode(session: Session, { flags }: Call<typeof NODE_FLAGS>): Promise<NodeRun> {
  requireRoot(session);
  const isControlPlane = session.machine.files.stat(manifestPath('kube-apiserver')) !== undefined;
  const kubeconfig = flags.kubeconfig || (isControlPlane ? ADMIN_KUBECONFIG : KUBELET_KUBECONFIG);
  const cluster = await session.readCluster('upgrade', await upgradeClient(session, kubeconfig));
  requireSupported(cluster.version, session.version);
  return { session, flags, kubeconfig, isControlPlane, node: session.nodeFor(cluster) };
}

function onControlPlane(name: string, summary: string, step: (run: NodeRun) => void | Promise<void>): Phase<NodeRun> {
  const skip = `[upgrade/${name}] Skipping phase. Not a control plane node.`;
  return { name, summary, run: (run) => (run.isControlPlane ? step(run) : run.node.say(skip)) };
}

const NODE_PHASES: readonly Phase<NodeRun>[] = [
  {
    name: 'preflight',
    summary: 'Check the machine',
    run({ session, isControlPlane }): void {
      session.say('[upgrade/preflight] Running pre-flight checks');
      if (isControlPlane) pullImages(session, 'upgrade/preflight');
      else session.say('[upgrade/preflight] Skipping prepull. Not a control plane node.');
    },
  },
  onControlPlane('control-plane', "Upgrade this node's static Pods", ({ session, node, flags }) =>
    upgradeControlPlane(session, node, flags),
  ),
  onControlPlane('kubeconfig', "Bring this node's kubeconfigs up to date", ({ node }) =>
    node.say(KUBECONFIGS_UPGRADED),
  ),
  {
    name: 'kubelet-config',
    summary: "Write the kubelet's configuration from its ConfigMap",
    run: ({ session, node, kubeconfig }) => upgradeKubeletConfig(session.clientFor(kubeconfig), node),
  },
  {
    name: 'addon',
    summary: 'Upgrade CoreDNS and kube-proxy',
    run({ session, node, isControlPlane }): void {
      if (isControlPlane) upgradeAddons(session, node);
      for (const name of isControlPlane ? [] : ['coredns', 'kube-proxy'])
        node.say(`[upgrade/addon] Skipping the addon/${name} phase. Not a control plane node.`);
    },
  },
];

const node = defineCommand({
  name: 'node',
  summary: 'Bring this node in line with the upgraded cluster',
  usage: '',
  flags: NODE_FLAGS,
  subcommands: [phaseCommand(NODE_PHASES, NODE_FLAGS, prepareNode)],
  async run(session, call): Promise<void> {
    await runPhases(NODE_PHASES, await prepareNode(session, call), call.flags.skipPhases);
  },
});

export const upgrade = defineCommand({
  name: 'upgrade',
  summary: 'Move the cluster to a newer release',
  subcommands: [
    apply,
    notSimulatedCommand('diff', 'Show how the manifests would change', 'use kubeadm upgrade plan'),
    node,
    plan,
  ],
});
