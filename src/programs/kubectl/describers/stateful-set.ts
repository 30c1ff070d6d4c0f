import { formatSelector } from '../../../base/labels.ts';
import type { PersistentVolumeClaim, StatefulSet } from '../../../kube/api/generated/types.ts';
import { labelsText } from '../printers/columns/column.ts';
import { storageClassOf } from '../printers/columns/storage.ts';
import { eventsSection } from './events.ts';
import {
  type DescribeContext,
  fields,
  identity,
  indent,
  type Lines,
  labelsAndAnnotations,
  longTime,
  section,
  sectionOrNone,
} from './layout.ts';
import { podTemplateSection } from './pod-template.ts';
import { podsStatusField } from './workload-status.ts';

function claimTemplateLines(claim: Partial<PersistentVolumeClaim>): Lines {
  const { metadata, spec } = claim;
  return fields({
    Name: metadata?.name ?? '',
    StorageClass: storageClassOf(claim),
    Labels: labelsText(metadata?.labels),
    Annotations: labelsText(metadata?.annotations),
    Capacity: spec?.resources?.requests?.storage ?? '<default>',
    'Access Modes': `[${spec?.accessModes?.join(' ') ?? ''}]`,
  });
}

export function describeStatefulSet(statefulSet: StatefulSet, context: DescribeContext): Lines {
  const { metadata, spec, status } = statefulSet;
  const rolling = spec.updateStrategy?.rollingUpdate;
  const retention = spec.persistentVolumeClaimRetentionPolicy;
  const ifShown = (lines: Lines): Lines => (context.release.has('describeStatefulSetPolicies') ? lines : []);
  return [
    ...identity(metadata),
    ...fields({ CreationTimestamp: longTime(metadata.creationTimestamp), Selector: formatSelector(spec.selector) }),
    ...labelsAndAnnotations(metadata),
    ...ifShown(
      fields({ 'Service Name': spec.serviceName || undefined, 'Pod Management Policy': spec.podManagementPolicy }),
    ),
    ...fields({
      Replicas: `${spec.replicas} desired | ${status.replicas ?? 0} total`,
      'Update Strategy': spec.updateStrategy?.type,
    }),
    ...indent(fields({ Partition: rolling?.partition, MaxUnavailable: rolling?.maxUnavailable })),
    ...ifShown(
      section(
        'Persistent Volume Claim Retention Policy',
        fields({ WhenDeleted: retention?.whenDeleted, WhenScaled: retention?.whenScaled }),
      ),
    ),
    ...podsStatusField(statefulSet, context),
    ...podTemplateSection(context.release, spec.template),
    ...sectionOrNone('Volume Claims', (spec.volumeClaimTemplates ?? []).flatMap(claimTemplateLines)),
    ...eventsSection(statefulSet, context),
  ];
}
