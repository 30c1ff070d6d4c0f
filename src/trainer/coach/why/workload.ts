import { counted } from '../../../base/text.ts';
import type { DaemonSet, Pod } from '../../../kube/api/generated/types.ts';
import type { KubeObject, ResourceKey } from '../../../kube/api/objects.ts';
import { isPodReady } from '../../../kube/api/pods.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { daemonFitOn, daemonTolerations } from '../../../kube/controllers/daemon-set/eligibility.ts';
import { verdictsFor } from '../../../kube/scheduler/placement.ts';
import { podsOf, subjectsOf } from '../../grader/workloads/pods-of.ts';
import type { WorldView } from '../tool.ts';
import { describeVerdicts } from './placement.ts';
import { isTroubled, storiesOf } from './pod-groups.ts';
import { findObject, namesOf, type Subject } from './subject.ts';

interface Workload extends KubeObject {
  spec?: { replicas?: number; paused?: boolean; suspend?: boolean };
  status?: {
    desiredNumberScheduled?: number;
    conditions?: { type: string; status: string; reason?: string; message?: string }[];
  };
}

const RESOURCES: readonly ResourceKey[] = [
  'deployments.apps',
  'replicasets.apps',
  'statefulsets.apps',
  'daemonsets.apps',
  'jobs.batch',
  'cronjobs.batch',
];
/** The status with which each condition is bad news. */
const BAD_CONDITIONS: Readonly<Record<string, string>> = {
  ReplicaFailure: 'True',
  Progressing: 'False',
  Failed: 'True',
};

const wantedBy = ({ spec, status }: Workload): number | undefined => spec?.replicas ?? status?.desiredNumberScheduled;

function headline(workload: Workload, pods: readonly Pod[]): string {
  const wanted = wantedBy(workload);
  const subject = `${workload.kind} ${workload.metadata.name}`;
  if (wanted === undefined) return `${subject} has ${counted(pods.length, 'Pod')}.`;
  return `${subject} wants ${counted(wanted, 'Pod')}, and has ${pods.filter(isPodReady).length} ready.`;
}

/** Only Deployments and ReplicaSets say in their status that a Pod was refused; the others leave an event. */
function refusalsOf(workload: Workload, pods: readonly Pod[], view: ClusterView): string[] {
  const { uid, namespace } = workload.metadata;
  const conditions = workload.status?.conditions?.filter(({ type, status }) => BAD_CONDITIONS[type] === status) ?? [];
  if (conditions.length > 0) return conditions.map(({ reason, message }) => `${reason}: ${message}`);
  if (pods.length >= (wantedBy(workload) ?? 1)) return [];
  const event = view
    .list('events', namespace)
    .findLast(({ involvedObject, reason }) => involvedObject.uid === uid && reason === 'FailedCreate');
  return event ? [`FailedCreate: ${event.message}`] : [];
}

function obstaclesTo(workload: Workload, pods: readonly Pod[], { view, controlPlane }: WorldView): string[] {
  return [
    ...(controlPlane.isUp('kube-controller-manager')
      ? []
      : ['No kube-controller-manager is at work, so no Pod is created or replaced.']),
    ...(workload.spec?.paused ? ['Its rollout is paused, so a change to its template has no effect.'] : []),
    ...(workload.spec?.suspend ? ['It is suspended, so it starts nothing.'] : []),
    ...refusalsOf(workload, pods, view),
  ].map((line) => `✗ ${line}`);
}

function skippedNodes(daemonSet: DaemonSet, next: Pod, view: ClusterView): string[] {
  const pod = { ...next, spec: { ...next.spec, tolerations: daemonTolerations(daemonSet.spec.template.spec) } };
  const verdicts = verdictsFor(view, pod, { without: () => true });
  const skipped = verdicts.filter(({ node }) => !daemonFitOn(daemonSet, node).shouldRun);
  return skipped.length > 0 ? ['', 'It puts no new Pod on:', ...describeVerdicts(skipped, pod)] : [];
}

function outlookOf(workload: Workload, view: ClusterView): string[] {
  const next = subjectsOf(workload, view)[0]?.pod;
  if (!next) return [];
  if (workload.kind === 'DaemonSet') return skippedNodes(workload as DaemonSet, next, view);
  return ['', 'Were one more Pod scheduled now:', ...describeVerdicts(verdictsFor(view, next), next)];
}

export function workloadStory(workload: Workload, world: WorldView): string[] {
  const pods = podsOf(workload, world.view);
  const troubled = pods.filter((pod) => isTroubled(pod, world));
  const hasOutlook = troubled.length === 0 || workload.kind === 'DaemonSet';
  return [
    headline(workload, pods),
    ...obstaclesTo(workload, pods, world),
    ...storiesOf(troubled, world),
    ...(hasOutlook ? outlookOf(workload, world.view) : []),
  ];
}

export const workload: Subject = {
  names: RESOURCES.flatMap(namesOf),
  usage: 'deployment NAME',
  summary: 'the same for all its Pods; also ds, sts, rs, job, cj',
  explain(inquiry): string[] {
    const resource = RESOURCES.find((each) => namesOf(each).includes(inquiry.name)) ?? inquiry.name;
    return workloadStory(findObject(resource, inquiry), inquiry.world);
  },
};
