import { formatLabels, formatSelector } from '../../../base/labels.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/api/generated/types.ts';
import { isBeingDeleted, keyOf } from '../../../kube/api/objects.ts';
import {
  annotationOf,
  CLAIMS,
  CLASSES,
  classNameOf,
  classOf,
  NO_PROVISIONER,
  podsUsing,
  requestOf,
  SELECTED_NODE,
  VOLUMES,
  volumeOf,
  waitsForConsumer,
} from '../../../kube/api/storage/claims.ts';
import { type Mismatch, mismatchesOf } from '../../../kube/api/storage/matching.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { isRunning } from '../../../kube/controllers/storage/drivers/driver.ts';
import { DRIVERS } from '../../../kube/controllers/storage/index.ts';
import { orderFor, refusalOf } from '../../../kube/controllers/storage/provisioner.ts';
import { nodesReaching } from '../../../kube/scheduler/volume-placement.ts';
import { likelyTypo, listed } from '../../wording.ts';
import { findObject, indented, namesOf, type Subject } from './subject.ts';
import { describeOwner } from './volume.ts';

const describeClass = (name: string | undefined): string => (name ? `class ${name}` : 'no class');

const MISMATCHES: Record<Mismatch, (volume: PersistentVolume, claim: PersistentVolumeClaim) => string> = {
  taken: describeOwner,
  deleted: () => 'it is being deleted',
  size: ({ spec }, claim) => `it has ${spec.capacity?.storage}, and the claim asks for ${requestOf(claim)}`,
  class: (volume, claim) =>
    `it has ${describeClass(classNameOf(volume))}, and the claim ${describeClass(classNameOf(claim))}`,
  attributes: () => "its volumeAttributesClassName differs from the claim's",
  volumeMode: ({ spec }, claim) => `its volumeMode is ${spec.volumeMode}, and the claim's ${claim.spec.volumeMode}`,
  accessModes: ({ spec }, claim) =>
    `it offers ${listed(spec.accessModes ?? [])}, and the claim needs ${listed(claim.spec.accessModes ?? [])}`,
  selector: ({ metadata }, { spec }) =>
    `the claim selects ${formatSelector(spec.selector)}, and its labels are ${formatLabels(metadata.labels)}`,
};

function judgeVolume(volume: PersistentVolume, claim: PersistentVolumeClaim, view: ClusterView): string[] {
  const { name } = volume.metadata;
  const reasons = mismatchesOf(volume, claim).map((mismatch) => MISMATCHES[mismatch](volume, claim));
  if (reasons.length > 0) return [`✗ ${name}`, ...indented(reasons, 2)];
  if (!volume.spec.nodeAffinity) return [`✓ ${name} fits`];
  const nodes = nodesReaching(volume, view);
  return [
    nodes.length > 0 ? `✓ ${name} fits, on ${listed(nodes)}` : `✗ ${name} fits, but its node affinity matches no node`,
  ];
}

function judgeProvisioning(claim: PersistentVolumeClaim, view: ClusterView): string {
  const name = classNameOf(claim);
  if (!name) return '✗ the claim has no class, so no volume is made for it';
  const provisioner = classOf(claim, view)?.provisioner;
  if (!provisioner) {
    const meant = likelyTypo(
      name,
      view.list(CLASSES).map(({ metadata }) => metadata.name),
    );
    return `✗ there is no StorageClass ${name}${meant ? `; there is ${meant}` : ''}`;
  }
  if (provisioner === NO_PROVISIONER) return `✗ class ${name} has no provisioner: its volumes are made by hand`;
  const driver = DRIVERS.find((each) => each.name === provisioner);
  if (!driver || !isRunning(driver, view))
    return `✗ class ${name} names ${provisioner}, and no running Pod provides it`;
  const order = orderFor(claim, view);
  const refusal = refusalOf(driver, waitsForConsumer(claim, view) ? { ...order, node: view.list('nodes')[0] } : order);
  return refusal ? `✗ ${provisioner} refuses: ${refusal}` : `✓ ${provisioner} can make a volume`;
}

function describeWait(claim: PersistentVolumeClaim, view: ClusterView): string[] {
  if (!waitsForConsumer(claim, view) || annotationOf(claim, SELECTED_NODE)) return [];
  const rule = 'Its class has WaitForFirstConsumer: it binds when the scheduler places a Pod that uses it.';
  const users = podsUsing(claim, view).map(({ metadata: { name }, spec }) =>
    spec.nodeName
      ? `✗ Pod ${name} sets nodeName, and so bypasses the scheduler`
      : `✗ Pod ${name} has no node: see \`why pod ${name}\``,
  );
  return [rule, ...indented(users.length > 0 ? users : ['✗ no Pod uses it yet'])];
}

function explainPending(claim: PersistentVolumeClaim, view: ClusterView): string[] {
  const { volumeName } = claim.spec;
  if (volumeName) {
    const volume = volumeOf(claim, view);
    const verdict = volume ? judgeVolume(volume, claim, view) : [`✗ there is no volume ${volumeName}`];
    return ['Its volumeName allows only one volume:', ...indented(verdict)];
  }
  const verdicts = view.list(VOLUMES).flatMap((volume) => judgeVolume(volume, claim, view));
  return [
    ...describeWait(claim, view),
    'Existing volumes:',
    ...indented(verdicts.length > 0 ? verdicts : ['✗ there are none']),
    'Dynamic provisioning:',
    ...indented([judgeProvisioning(claim, view)]),
  ];
}

export const claim: Subject = {
  names: namesOf(CLAIMS),
  usage: 'pvc NAME',
  summary: 'what keeps a claim from binding, volume by volume',
  explain(inquiry): string[] {
    const { view, controlPlane } = inquiry.world;
    const found = findObject(CLAIMS, inquiry);
    const { metadata, spec, status } = found;
    const subject = `Claim ${keyOf(metadata)}`;
    const placed = podsUsing(found, view).filter((pod) => pod.spec.nodeName);
    const users = listed(placed.map((pod) => pod.metadata.name));
    if (isBeingDeleted(found)) return [`${subject} is being deleted. It stays until these Pods are gone: ${users}.`];
    if (status.phase === 'Bound') return [`✓ ${subject} is bound to ${spec.volumeName}. Pods that use it: ${users}.`];
    if (status.phase === 'Lost')
      return [`✗ ${subject} is Lost: ${spec.volumeName} is gone, or belongs to another claim.`];
    const outage = controlPlane.isUp('kube-controller-manager')
      ? []
      : ['✗ kube-controller-manager, which binds claims, is down'];
    return [`${subject} is Pending.`, ...outage, ...explainPending(found, view)];
  },
};
