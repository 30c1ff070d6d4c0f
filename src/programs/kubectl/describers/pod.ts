import type { Pod } from '../../../kube/api/generated/types.ts';
import { conditionOf } from '../../../kube/api/objects.ts';
import { qosClassOf } from '../../../kube/api/pod-resources.ts';
import { isPodFinished } from '../../../kube/api/pods.ts';
import { ageOf } from '../printers/columns/column.ts';
import { podContainers, resourceLines, seccompLines } from './containers.ts';
import { eventsSection } from './events.ts';
import {
  controlledByField,
  type DescribeContext,
  fields,
  identity,
  type Lines,
  labelsAndAnnotations,
  longTime,
  NONE,
  section,
  sectionOrNone,
} from './layout.ts';
import { placementLines, spreadLines } from './pod-template.ts';
import { volumesSection } from './volumes.ts';

function phaseLines(pod: Pod, now: number): Lines {
  const { deletionTimestamp, deletionGracePeriodSeconds = 0 } = pod.metadata;
  if (!deletionTimestamp || isPodFinished(pod)) return fields({ Status: pod.status.phase ?? '' });
  return fields({
    Status: `Terminating (lasts ${ageOf(deletionTimestamp, now)})`,
    'Termination Grace Period': `${deletionGracePeriodSeconds}s`,
  });
}

function conditionsSection(title: string, conditions: { type: string; status: string }[] = []): Lines {
  const rows = conditions.map(({ type, status }) => `${type} \t${status} `);
  return rows.length > 0 ? section(title, ['Type\tStatus', ...rows]) : [];
}

export function describePod(pod: Pod, context: DescribeContext): Lines {
  const { metadata, spec, status } = pod;
  const addresses = (status.podIPs ?? []).map(({ ip }) => `IP:\t${ip}`);
  const gates = spec.readinessGates?.map(({ conditionType: type }) => ({
    type,
    status: conditionOf(status, type)?.status ?? NONE,
  }));
  return [
    ...identity(metadata),
    ...fields({
      Priority: spec.priority,
      'Priority Class Name': spec.priorityClassName,
      'Runtime Class Name': spec.runtimeClassName,
      'Service Account': spec.serviceAccountName,
      Node: spec.nodeName ? `${spec.nodeName}/${status.hostIP ?? ''}` : NONE,
      'Start Time': status.startTime && longTime(status.startTime),
    }),
    ...labelsAndAnnotations(metadata),
    ...phaseLines(pod, context.now),
    ...fields({ Reason: status.reason, Message: status.message }),
    ...seccompLines(spec.securityContext?.seccompProfile),
    ...fields({ IP: status.podIP ?? '' }),
    ...sectionOrNone('IPs', addresses),
    ...controlledByField(pod),
    ...fields({ NominatedNodeName: status.nominatedNodeName }),
    ...section('Resources', resourceLines(spec.resources)),
    ...section(
      'Init Containers',
      podContainers(context.release, pod, spec.initContainers, status.initContainerStatuses),
    ),
    ...section('Containers', podContainers(context.release, pod, spec.containers, status.containerStatuses)),
    ...section(
      'Ephemeral Containers',
      podContainers(context.release, pod, spec.ephemeralContainers, status.ephemeralContainerStatuses),
    ),
    ...conditionsSection('Readiness Gates', gates),
    ...conditionsSection('Conditions', status.conditions),
    ...volumesSection(spec.volumes, false),
    ...fields({ 'QoS Class': status.qosClass ?? qosClassOf(spec) }),
    ...placementLines(spec),
    ...spreadLines(spec),
    ...eventsSection(pod, context),
  ];
}
