import { compareText } from '../../../base/text.ts';
import type { PodSpec, PodTemplateSpec, TopologySpreadConstraint } from '../../../kube/api/generated/types.ts';
import { formatToleration } from '../../../kube/api/taints.ts';
import type { Release } from '../../../releases/index.ts';
import { selectorText } from '../printers/columns/column.ts';
import { templateContainers } from './containers.ts';
import { annotationsField, fields, type Lines, listField, pairsField, section, UNSET } from './layout.ts';
import { volumesSection } from './volumes.ts';

export function placementLines({ nodeSelector, tolerations = [] }: PodSpec): Lines {
  const sorted = tolerations.toSorted((a, b) => compareText(a.key ?? '', b.key ?? ''));
  return [...pairsField('Node-Selectors', nodeSelector), ...listField('Tolerations', sorted.map(formatToleration))];
}

function spreadText({ topologyKey, whenUnsatisfiable, maxSkew, labelSelector }: TopologySpreadConstraint): string {
  const scope = labelSelector ? ` for selector ${selectorText(labelSelector)}` : '';
  return `${topologyKey}:${whenUnsatisfiable} when max skew ${maxSkew} is exceeded${scope}`;
}

export function spreadLines({ topologySpreadConstraints: constraints }: PodSpec): Lines {
  if (!constraints?.length) return [];
  const sorted = constraints.toSorted((a, b) => compareText(a.topologyKey, b.topologyKey));
  return listField('Topology Spread Constraints', sorted.map(spreadText));
}

export function podTemplateSection(release: Release, { metadata, spec }: Partial<PodTemplateSpec> = {}): Lines {
  if (!spec) return section('Pod Template', [UNSET]);
  return section('Pod Template', [
    ...pairsField('Labels', metadata?.labels),
    ...(metadata?.annotations ? annotationsField(metadata.annotations) : []),
    ...fields({ 'Service Account': spec.serviceAccountName }),
    ...templateContainers(release, 'Init Containers', spec.initContainers),
    ...templateContainers(release, 'Containers', spec.containers),
    ...volumesSection(spec.volumes, true),
    ...spreadLines(spec),
    ...fields({ 'Priority Class Name': spec.priorityClassName }),
    ...placementLines(spec),
  ]);
}
