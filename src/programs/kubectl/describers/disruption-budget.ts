import type { PodDisruptionBudget } from '../../../kube/api/generated/types.ts';
import { selectorText } from '../printers/columns/column.ts';
import { eventsSection } from './events.ts';
import { type DescribeContext, fields, identity, indent, type Lines, section, UNSET } from './layout.ts';

export function describeDisruptionBudget(budget: PodDisruptionBudget, context: DescribeContext): Lines {
  const { metadata, spec, status } = budget;
  const counts = fields({
    'Allowed disruptions': status.disruptionsAllowed ?? 0,
    Current: status.currentHealthy ?? 0,
    Desired: status.desiredHealthy ?? 0,
    Total: status.expectedPods ?? 0,
  });
  return [
    ...identity(metadata),
    ...fields({
      'Min available': spec.minAvailable,
      'Max unavailable': spec.maxUnavailable,
      Selector: spec.selector ? selectorText(spec.selector) : UNSET,
    }),
    ...section('Status', indent(counts)),
    ...eventsSection(budget, context),
  ];
}
