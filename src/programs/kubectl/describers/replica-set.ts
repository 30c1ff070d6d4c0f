import type { ReplicaSet, ReplicationController } from '../../../kube/api/generated/types.ts';
import { labelsText, selectorText } from '../printers/columns/column.ts';
import { eventsSection } from './events.ts';
import {
  controlledByField,
  type DescribeContext,
  fields,
  identity,
  type Lines,
  labelsAndAnnotations,
} from './layout.ts';
import { podTemplateSection } from './pod-template.ts';
import { conditionsSection, podsStatusField } from './workload-status.ts';

function describeReplicas(set: ReplicaSet | ReplicationController, selector: string, context: DescribeContext): Lines {
  const { metadata, spec, status } = set;
  return [
    ...identity(metadata),
    ...fields({ Selector: selector }),
    ...labelsAndAnnotations(metadata),
    ...controlledByField(set),
    ...fields({ Replicas: `${status.replicas ?? 0} current / ${spec.replicas} desired` }),
    ...podsStatusField(set, context),
    ...podTemplateSection(context.release, spec.template),
    ...conditionsSection(status.conditions),
    ...eventsSection(set, context),
  ];
}

export function describeReplicaSet(set: ReplicaSet, context: DescribeContext): Lines {
  return describeReplicas(set, selectorText(set.spec.selector), context);
}

export function describeReplicationController(set: ReplicationController, context: DescribeContext): Lines {
  return describeReplicas(set, labelsText(set.spec.selector), context);
}
