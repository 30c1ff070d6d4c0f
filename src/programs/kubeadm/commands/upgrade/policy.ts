import type { Client } from '../../../../kube/api/client.ts';
import type { Node } from '../../../../kube/api/generated/types.ts';
import { hasCondition } from '../../../../kube/api/objects.ts';
import { CONTROL_PLANE_ROLE } from '../../cluster/membership.ts';
import { explaining, KubeadmError } from '../../kubeadm-error.ts';
import { ADMIN_KUBECONFIG } from '../../node/kubeconfigs.ts';
import { runChecks } from '../../preflight.ts';
import { isNewer, parseVersion } from '../../releases.ts';
import type { Session } from '../../session.ts';

const KUBELET_SKEW = 3;

export const kubeletVersionOf = ({ status }: Node): string => status.nodeInfo?.kubeletVersion ?? '';

export function upgradeClient(session: Session, kubeconfig: string): Promise<Client> {
  const path = kubeconfig || ADMIN_KUBECONFIG;
  return explaining(`couldn't create a Kubernetes client from file "${path}"`, () => session.clientFor(path));
}

export function checkHealth(session: Session, client: Client, ignored: readonly string[]): void {
  session.say('[upgrade] Running cluster health checks');
  const controlPlanes = client.list('nodes', undefined, { labelSelector: CONTROL_PLANE_ROLE });
  const unready = controlPlanes
    .filter(({ status }) => !hasCondition(status, 'Ready'))
    .map(({ metadata }) => metadata.name);
  const problem = unready.length > 0 && `there are NotReady control-planes in the cluster: [${unready.join(' ')}]`;
  runChecks(session, [{ name: 'ControlPlaneNodesReady', problem }], ignored);
}

export interface Step {
  from: string;
  to: string;
  kubeadm: string;
  kubelets: readonly string[];
}

function fatalProblems({ from, to, kubeadm }: Step): (string | false)[] {
  const [cluster, target, own] = [parseVersion(from).minor, parseVersion(to).minor, parseVersion(kubeadm).minor];
  const specified = `Specified version to upgrade to "${to}" is`;
  return [
    target > cluster + 1 && `${specified} too high; kubeadm can upgrade only 1 minor version at a time`,
    target < cluster - 1 && `${specified} too low; kubeadm can downgrade only 1 minor version at a time`,
    target > own &&
      `${specified} at least one minor release higher than the kubeadm minor release (${target} > ${own}). Such an upgrade is not supported`,
  ];
}

function forcibleProblems({ to, kubeadm, kubelets }: Step): (string | false)[] {
  const [target, own] = [parseVersion(to), parseVersion(kubeadm)];
  const tooOld = [...new Set(kubelets)].filter((version) => parseVersion(version).minor < target.minor - KUBELET_SKEW);
  return [
    isNewer(target, own) &&
      `Specified version to upgrade to "${to}" is higher than the kubeadm version "${kubeadm}". Upgrade kubeadm first using the tool you used to install kubeadm`,
    own.minor > target.minor &&
      `Kubeadm version ${kubeadm} can only be used to upgrade to Kubernetes version 1.${own.minor}`,
    tooOld.length > 0 &&
      `There are kubelets in this cluster that are too old that have these versions [${tooOld.join(' ')}]`,
  ];
}

/** The version skew policy. */
export function enforcePolicy(step: Step, isForced: boolean): void {
  const listed = (problems: (string | false)[]): string =>
    problems.flatMap((problem) => (problem ? `\t- ${problem}\n` : [])).join('');
  const fatal = listed(fatalProblems(step));
  if (fatal)
    throw new KubeadmError(
      `the version argument is invalid due to these fatal errors:\n\n${fatal}\nPlease fix the misalignments highlighted above and try upgrading again`,
    );
  const forcible = listed(forcibleProblems(step));
  if (forcible && !isForced)
    throw new KubeadmError(
      `the version argument is invalid due to these errors:\n\n${forcible}\nCan be bypassed if you pass the --force flag`,
    );
}
