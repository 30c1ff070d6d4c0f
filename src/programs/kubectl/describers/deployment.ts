import { clone, deepEqual } from '../../../base/json.ts';
import { formatSelector } from '../../../base/labels.ts';
import type { Deployment, ReplicaSet } from '../../../kube/api/generated/types.ts';
import { controllerOf } from '../../../kube/api/objects.ts';
import { eventsSection } from './events.ts';
import {
  type DescribeContext,
  fields,
  identity,
  type Lines,
  labelsAndAnnotations,
  listRelated,
  longTime,
  NONE,
} from './layout.ts';
import { podTemplateSection } from './pod-template.ts';
import { conditionsSection } from './workload-status.ts';

function runsTemplateOf(deployment: Deployment, replicaSet: ReplicaSet): boolean {
  const template = clone(replicaSet.spec.template);
  delete template?.metadata?.labels?.['pod-template-hash'];
  return deepEqual(template, deployment.spec.template);
}

function replicaSetsText(replicaSets: ReplicaSet[]): string {
  const texts = replicaSets.map(
    ({ metadata, spec, status }) => `${metadata.name} (${status.replicas ?? 0}/${spec.replicas} replicas created)`,
  );
  return texts.join(', ') || NONE;
}

function replicaSetLines(deployment: Deployment, context: DescribeContext): Lines {
  const owned = listRelated(context, 'replicasets.apps', deployment.metadata.namespace)
    ?.filter((replicaSet) => controllerOf(replicaSet)?.uid === deployment.metadata.uid)
    .sort((a, b) => Date.parse(a.metadata.creationTimestamp) - Date.parse(b.metadata.creationTimestamp));
  if (!owned?.length) return [];
  const current = owned.find((replicaSet) => runsTemplateOf(deployment, replicaSet));
  return fields({
    OldReplicaSets: replicaSetsText(owned.filter((replicaSet) => replicaSet !== current)),
    NewReplicaSet: replicaSetsText(current ? [current] : []),
  });
}

export function describeDeployment(deployment: Deployment, context: DescribeContext): Lines {
  const { metadata, spec, status } = deployment;
  const rolling = spec.strategy?.rollingUpdate;
  const counts = [
    `${spec.replicas} desired`,
    `${status.updatedReplicas ?? 0} updated`,
    `${status.replicas ?? 0} total`,
    `${status.availableReplicas ?? 0} available`,
    `${status.unavailableReplicas ?? 0} unavailable`,
  ];
  return [
    ...identity(metadata),
    ...fields({ CreationTimestamp: longTime(metadata.creationTimestamp) }),
    ...labelsAndAnnotations(metadata),
    ...fields({
      Selector: formatSelector(spec.selector),
      Replicas: counts.join(' | '),
      StrategyType: spec.strategy?.type,
      MinReadySeconds: spec.minReadySeconds ?? 0,
      RollingUpdateStrategy: rolling && `${rolling.maxUnavailable} max unavailable, ${rolling.maxSurge} max surge`,
    }),
    ...podTemplateSection(context.release, spec.template),
    ...conditionsSection(status.conditions),
    ...replicaSetLines(deployment, context),
    ...eventsSection(deployment, context),
  ];
}
