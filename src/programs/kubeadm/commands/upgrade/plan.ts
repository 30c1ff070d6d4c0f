import { formatTable } from '../../../../base/table.ts';
import type { Client } from '../../../../kube/api/client.ts';
import { SYSTEM_NAMESPACE } from '../../cluster/objects.ts';
import { IGNORE_FLAG, requireRoot } from '../../preflight.ts';
import {
  CONTROL_PLANE_COMPONENTS,
  formatVersion,
  isNewer,
  newestPatch,
  parseVersion,
  requireSupported,
  tagOf,
} from '../../releases.ts';
import { defineCommand, KUBECONFIG_FLAG, type Session } from '../../session.ts';
import { KUBEADM_TAB_STOPS } from '../printing.ts';
import { checkHealth, kubeletVersionOf, upgradeClient } from './policy.ts';

const HEADING = ['COMPONENT', 'NODE', 'CURRENT', 'TARGET'];
const RULE = '_'.repeat(69);

const COMPONENT_CONFIGS = `
The table below shows the current state of component configs as understood by this version of kubeadm.
Configs that have a "yes" mark in the "MANUAL UPGRADE REQUIRED" column require manual config upgrade or
resetting to kubeadm defaults before a successful upgrade can be performed. The version to manually
upgrade to is denoted in the "PREFERRED VERSION" column.

API GROUP                 CURRENT VERSION   PREFERRED VERSION   MANUAL UPGRADE REQUIRED
kubeproxy.config.k8s.io   v1alpha1          v1alpha1            no
kubelet.config.k8s.io     v1beta1           v1beta1             no
${RULE}
`;

/** The node and the image's tag of each Pod that a selector finds. */
export function runningVersions(client: Client, labelSelector: string): { node: string; version: string }[] {
  return client
    .list('pods', SYSTEM_NAMESPACE, { labelSelector })
    .map(({ spec }) => ({ node: spec.nodeName ?? '', version: spec.containers[0]?.image?.split(':').at(-1) ?? '' }));
}

function componentRows(client: Client, current: string, target: string): string[][] {
  const onNodes = (name: (typeof CONTROL_PLANE_COMPONENTS)[number] | 'etcd'): string[][] =>
    runningVersions(client, `component=${name}`).map(({ node, version }) => [name, node, version, tagOf(name, target)]);
  return [
    ...CONTROL_PLANE_COMPONENTS.flatMap(onNodes),
    ['kube-proxy', '', current.slice(1), target],
    ['CoreDNS', '', runningVersions(client, 'k8s-app=kube-dns')[0]?.version ?? '', tagOf('coredns', target)],
    ...onNodes('etcd'),
  ];
}

function describeUpgrade(session: Session, client: Client, current: string, target: string): void {
  const { say } = session;
  const kubelets = client.list('nodes').map((node) => ['kubelet', node.metadata.name, kubeletVersionOf(node), target]);
  const { minor } = parseVersion(target);
  say(
    "Components that must be upgraded manually after you have upgraded the control plane with 'kubeadm upgrade apply':",
  );
  say(formatTable([HEADING, ...kubelets], KUBEADM_TAB_STOPS));
  say(
    `Upgrade to the latest ${minor === parseVersion(current).minor ? `version in the v1.${minor} series` : 'stable version'}:\n`,
  );
  say(formatTable([HEADING, ...componentRows(client, current, target)], KUBEADM_TAB_STOPS));
  say(`You can now apply the upgrade by executing the following command:\n\n\tkubeadm upgrade apply ${target}\n`);
  if (isNewer(parseVersion(target), parseVersion(session.version))) {
    say(`Note: Before you can perform this upgrade, you have to update kubeadm to ${target}.\n`);
  }
  say(`${RULE}\n`);
}

export const plan = defineCommand({
  name: 'plan',
  summary: 'Show what the cluster can be upgraded to',
  usage: '[version]',
  flags: { kubeconfig: KUBECONFIG_FLAG, ignorePreflightErrors: IGNORE_FLAG },
  async run(session, { args, flags }): Promise<void> {
    const { say, version } = session;
    const client = await upgradeClient(session, flags.kubeconfig);
    say('[preflight] Running pre-flight checks.');
    requireRoot(session);
    const cluster = await session.readCluster('upgrade/config', client);
    requireSupported(cluster.version, version);
    checkHealth(session, client, flags.ignorePreflightErrors);
    const current = parseVersion(cluster.version);
    const newest = args[0]
      ? formatVersion(parseVersion(args[0]))
      : newestPatch(parseVersion(version).minor, session.host.release);
    const inSeries = args[0] ? newest : newestPatch(current.minor, session.host.release);
    say('[upgrade] Fetching available versions to upgrade to');
    say(`[upgrade/versions] Cluster version: ${cluster.version.slice(1)}`);
    say(`[upgrade/versions] kubeadm version: ${version}`);
    say(`[upgrade/versions] Target version: ${newest}`);
    say(`[upgrade/versions] Latest version in the v1.${current.minor} series: ${inSeries}`);
    const targets = [...new Set([inSeries, newest])].filter((each) => isNewer(parseVersion(each), current));
    say('');
    for (const target of targets) describeUpgrade(session, client, cluster.version, target);
    if (targets.length > 0) say(COMPONENT_CONFIGS);
  },
});
