import { formatSelector } from '../../../base/labels.ts';
import type { DaemonSet } from '../../../kube/api/generated/types.ts';
import { labelsText } from '../printers/columns/column.ts';
import { eventsSection } from './events.ts';
import { type DescribeContext, fields, identity, type Lines, labelsAndAnnotations } from './layout.ts';
import { podTemplateSection } from './pod-template.ts';
import { podsStatusField } from './workload-status.ts';

export function describeDaemonSet(daemonSet: DaemonSet, context: DescribeContext): Lines {
  const { metadata, spec, status } = daemonSet;
  return [
    ...identity(metadata),
    ...fields({
      Selector: formatSelector(spec.selector),
      'Node-Selector': labelsText(spec.template.spec?.nodeSelector),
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
