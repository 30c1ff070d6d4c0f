import { formatLabels, formatSelector } from '../../../base/labels.ts';
import type { DaemonSet } from '../../../kube/api/generated/types.ts';
import { eventsSection } from './events.ts';
import { type DescribeContext, fields, identity, type Lines, labelsAndAnnotations, NONE } from './layout.ts';
import { podTemplateSection } from './pod-template.ts';
import { podsStatusField } from './workload-status.ts';

export function describeDaemonSet(daemonSet: DaemonSet, context: DescribeContext): Lines {
  const { metadata, spec, status } = daemonSet;
  return [
    ...identity(metadata),
    ...fields({
      Selector: formatSelector(spec.selector),
      'Node-Selector': formatLabels(spec.template.spec?.nodeSelector) || NONE,
    }),
    ...labelsAndAnnotations(metadata),
    `Desired Number of Nodes Scheduled: ${status.desiredNumberScheduled ?? 0}`,
    `Current Number of Nodes Scheduled: ${status.currentNumberScheduled ?? 0}`,
    `Number of Nodes Scheduled with Up-to-date Pods: ${status.updatedNumberScheduled ?? 0}`,
    `Number of Nodes Scheduled with Available Pods: ${status.numberAvailable ?? 0}`,
    `Number of Nodes Misscheduled: ${status.numberMisscheduled ?? 0}`,
    ...podsStatusField(daemonSet, context),
    ...podTemplateSection(context.release, spec.template),
    ...eventsSection(daemonSet, context),
  ];
}
