import { goValue } from '../../../base/go-format.ts';
import type {
  CSINode,
  NodeSelectorRequirement,
  PersistentVolume,
  PersistentVolumeClaim,
  StorageClass,
} from '../../../kube/api/generated/types.ts';
import { ageOf, labelsText } from '../printers/columns/column.ts';
import { accessModesText, claimOf, isDefaultClass, storageClassOf } from '../printers/columns/storage.ts';
import { optionalBoolean } from '../printers/columns/workloads.ts';
import { timedConditionLines } from './conditions.ts';
import { eventsSection } from './events.ts';
import {
  type DescribeContext,
  fields,
  heading,
  identity,
  indent,
  type Lines,
  labelsAndAnnotations,
  listField,
  listRelated,
  longTime,
  NONE,
  section,
  sectionOrNone,
} from './layout.ts';
import { storageSourceLines } from './volumes.ts';

function phaseText({ metadata, status }: PersistentVolume | PersistentVolumeClaim, now: number): string {
  return metadata.deletionTimestamp
    ? `Terminating (lasts ${ageOf(metadata.deletionTimestamp, now)})`
    : (status.phase ?? '');
}

function termLines(terms: { matchExpressions?: (Partial<NodeSelectorRequirement> & { key: string })[] }[]): Lines {
  return terms.flatMap(({ matchExpressions = [] }, index) => {
    const texts = matchExpressions.map(
      ({ key, operator = 'In', values }) =>
        `${key} ${operator.toLowerCase()}${values ? ` [${values.join(', ')}]` : ''}`,
    );
    return listField(`Term ${index}`, texts);
  });
}

function affinityLines({ spec }: PersistentVolume): Lines {
  const terms = spec.nodeAffinity?.required?.nodeSelectorTerms;
  if (!terms) return fields({ 'Node Affinity': NONE });
  return ['Node Affinity:\t', '  Required Terms:\t', ...indent(termLines(terms), '    ')];
}

export function describeVolume(volume: PersistentVolume, context: DescribeContext): Lines {
  const { metadata, spec, status } = volume;
  return [
    ...heading(metadata),
    ...fields({
      Finalizers: goValue(metadata.finalizers ?? []),
      StorageClass: storageClassOf(volume),
      Status: phaseText(volume, context.now),
      Claim: claimOf(volume),
      'Reclaim Policy': spec.persistentVolumeReclaimPolicy,
      'Access Modes': accessModesText(spec.accessModes),
      VolumeMode: spec.volumeMode,
      Capacity: spec.capacity?.storage ?? 0,
    }),
    ...affinityLines(volume),
    ...fields({ Message: status.message ?? '' }),
    ...section('Source', indent(storageSourceLines(spec))),
    ...eventsSection(volume, context),
  ];
}

function usersOf({ metadata }: PersistentVolumeClaim, context: DescribeContext): string[] {
  return (listRelated(context, 'pods', metadata.namespace) ?? [])
    .filter(
      (pod) =>
        pod.spec.volumes?.some((volume) => volume.persistentVolumeClaim?.claimName === metadata.name) ||
        metadata.ownerReferences?.some(({ uid }) => uid === pod.metadata.uid),
    )
    .map((pod) => pod.metadata.name);
}

export function describeClaim(claim: PersistentVolumeClaim, context: DescribeContext): Lines {
  const { metadata, spec, status } = claim;
  const source = spec.dataSource;
  return [
    ...identity(metadata),
    ...fields({
      StorageClass: storageClassOf(claim),
      Status: phaseText(claim, context.now),
      Volume: spec.volumeName ?? '',
    }),
    ...labelsAndAnnotations(metadata),
    ...fields({
      Finalizers: goValue(metadata.finalizers ?? []),
      Capacity: spec.volumeName ? (status.capacity?.storage ?? 0) : '',
      'Access Modes': spec.volumeName ? accessModesText(status.accessModes) : '',
      VolumeMode: spec.volumeMode,
    }),
    ...section('DataSource', fields({ APIGroup: source?.apiGroup, Kind: source?.kind, Name: source?.name })),
    ...listField('Used By', usersOf(claim, context)),
    ...section('Conditions', timedConditionLines(claim.status.conditions, 'lastProbeTime')),
    ...eventsSection(claim, context),
  ];
}

export function describeStorageClass(storageClass: StorageClass, context: DescribeContext): Lines {
  const { metadata, allowVolumeExpansion, allowedTopologies } = storageClass;
  const terms = allowedTopologies?.map((term) => ({ matchExpressions: term.matchLabelExpressions }));
  return [
    ...fields({
      Name: metadata.name,
      IsDefaultClass: isDefaultClass(storageClass) ? 'Yes' : 'No',
      Annotations: labelsText(metadata.annotations),
      Provisioner: storageClass.provisioner,
      Parameters: labelsText(storageClass.parameters),
      AllowVolumeExpansion: optionalBoolean(allowVolumeExpansion),
    }),
    ...sectionOrNone('MountOptions', storageClass.mountOptions ?? []),
    ...fields({ ReclaimPolicy: storageClass.reclaimPolicy, VolumeBindingMode: storageClass.volumeBindingMode }),
    ...(terms ? ['AllowedTopologies:\t', ...indent(termLines(terms))] : []),
    ...eventsSection(storageClass, context),
  ];
}

export function describeCsiNode(csiNode: CSINode, context: DescribeContext): Lines {
  const { metadata, spec } = csiNode;
  const drivers = (spec.drivers ?? []).flatMap(({ name, nodeID, allocatable, topologyKeys }) =>
    section(name, [
      ...fields({ 'Node ID': nodeID }),
      ...section('Allocatables', fields({ Count: allocatable?.count })),
      ...fields({ 'Topology Keys': topologyKeys ? goValue(topologyKeys) : undefined }),
    ]),
  );
  return [
    ...fields({ Name: metadata.name }),
    ...labelsAndAnnotations(metadata),
    ...fields({ CreationTimestamp: longTime(metadata.creationTimestamp) }),
    'Spec:',
    ...indent(section('Drivers', drivers)),
    ...eventsSection(csiNode, context),
  ];
}
