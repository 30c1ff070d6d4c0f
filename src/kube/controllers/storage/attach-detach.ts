// Attaches each CSI volume to the nodes whose Pods use it. This is where ReadWriteOnce is enforced.
import type { Controller, ControllerContext, EventReport, Reconcile } from '../../api/controller.ts';
import type { PersistentVolume, Pod, VolumeAttachment } from '../../api/generated/types.ts';
import { keyOf, refOf } from '../../api/objects.ts';
import { CLAIMS, podsMounting, volumeOf } from '../../api/storage/claims.ts';
import { ATTACHMENTS, attachmentName, needsAttaching } from '../../api/storage/csi.ts';
import type { ClusterView } from '../../api/view.ts';
import { followUsers } from './watches.ts';

function attachmentsOf({ metadata }: PersistentVolume, view: ClusterView): VolumeAttachment[] {
  return view.list(ATTACHMENTS).filter(({ spec }) => spec.source.persistentVolumeName === metadata.name);
}

function attach({ client, view, report }: ControllerContext, volume: PersistentVolume, pod: Pod, users: Pod[]): void {
  const { metadata, spec } = volume;
  const { nodeName = '' } = pod.spec;
  const nodes = attachmentsOf(volume, view).map((attachment) => attachment.spec.nodeName);
  if (!spec.csi || nodes.includes(nodeName)) return;
  if (nodes.length > 0 && !spec.accessModes?.some((mode) => mode.endsWith('Many'))) {
    const holders = users.filter((user) => nodes.includes(user.spec.nodeName ?? '')).map((user) => user.metadata.name);
    const message = `Multi-Attach error for volume "${metadata.name}" Volume is already used by pod(s) ${holders.join(', ')}`;
    report(pod, { type: 'Warning', reason: 'FailedAttachVolume', message });
    return;
  }
  client.create(ATTACHMENTS, {
    metadata: { name: attachmentName(spec.csi, nodeName) },
    spec: { attacher: spec.csi.driver, nodeName, source: { persistentVolumeName: metadata.name } },
  });
}

function outcomeOf({ metadata: { name } }: PersistentVolume, { attachError }: VolumeAttachment['status']): EventReport {
  if (attachError) {
    const message = `AttachVolume.Attach failed for volume "${name}" : ${attachError.message}`;
    return { type: 'Warning', reason: 'FailedAttachVolume', message };
  }
  const message = `AttachVolume.Attach succeeded for volume "${name}" `;
  return { type: 'Normal', reason: 'SuccessfulAttachVolume', message };
}

export const attachDetach: Controller = {
  name: 'attachdetach-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view, watch, enqueue, report } = context;
    /** By uid, the attachments whose success has yet to be reported. */
    const news = new Set<string>();
    followUsers(context, (claim) => volumeOf(claim, view)?.spec.csi !== undefined);
    watch(ATTACHMENTS, ({ object: { metadata, spec, status }, previous }) => {
      const volume = view.get('persistentvolumes', { name: spec.source.persistentVolumeName ?? '' });
      if (status.attached && previous && !previous.status.attached) news.add(metadata.uid);
      if (volume?.spec.claimRef) enqueue(keyOf({ name: '', ...volume.spec.claimRef }));
    });
    watch(CLAIMS, ({ object: claim }) => {
      if (volumeOf(claim, view)?.spec.csi) enqueue(keyOf(claim.metadata));
    });

    function sync(volume: PersistentVolume, users: Pod[]): void {
      for (const { metadata, spec, status } of attachmentsOf(volume, view)) {
        const served = users.filter((pod) => pod.spec.nodeName === spec.nodeName);
        if (served.length === 0) client.delete(ATTACHMENTS, metadata);
        if (!news.delete(metadata.uid) && !status.attachError) continue;
        for (const pod of served) report(pod, outcomeOf(volume, status));
      }
      for (const pod of users) attach(context, volume, pod, users);
    }

    return (key) => {
      const claim = view.get(CLAIMS, refOf(key));
      const volume = claim?.status.phase === 'Bound' ? volumeOf(claim, view) : undefined;
      if (claim && volume?.spec.csi && needsAttaching(volume.spec.csi, view)) sync(volume, podsMounting(claim, view));
    };
  },
};
