// A claim grows in two steps: a driver enlarges the volume, and then a node that has it mounted the file system.

import { compareQuantities } from '../../../base/quantity.ts';
import { withCondition, withoutCondition } from '../../api/conditions.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { PersistentVolumeClaim } from '../../api/generated/types.ts';
import { hasCondition, keyOf, refOf } from '../../api/objects.ts';
import { CLAIMS, podsMounting, requestOf, VOLUMES, volumeOf } from '../../api/storage/claims.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { type Driver, isRunning } from './drivers/driver.ts';
import { followUsers } from './watches.ts';

const AWAITS_NODE = 'FileSystemResizePending';

function wantsMore(claim: PersistentVolumeClaim): boolean {
  return claim.status.phase === 'Bound' && compareQuantities(requestOf(claim), claim.status.capacity?.storage) > 0;
}

export const expansionNotice: Controller = {
  name: 'volume_expand',
  runsIn: 'kube-controller-manager',
  start({ view, watch, enqueue, report }): Reconcile {
    watch(CLAIMS, ({ object: claim, previous }) => {
      if (previous && requestOf(previous) !== requestOf(claim)) enqueue(keyOf(claim.metadata));
    });
    return (key) => {
      const claim = view.get(CLAIMS, refOf(key));
      const message = 'waiting for an external controller to expand this PVC';
      if (claim && wantsMore(claim)) report(claim, { type: 'Normal', reason: 'ExternalExpanding', message });
    };
  },
};

function enlarge({ client, view, clock, report }: ControllerContext, claim: PersistentVolumeClaim): void {
  const volume = volumeOf(claim, view);
  const storage = requestOf(claim) ?? '';
  if (!volume || claim.status.allocatedResources?.storage === storage) return;
  report(claim, {
    type: 'Normal',
    reason: 'Resizing',
    message: `External resizer is resizing volume ${volume.metadata.name}`,
  });
  if (compareQuantities(storage, volume.spec.capacity?.storage) > 0) {
    client.modify(VOLUMES, volume, ({ spec }) => Object.assign(spec, { capacity: { storage } }));
  }
  const message = 'Waiting for user to (re-)start a pod to finish file system resize of volume on node.';
  client.modifyStatus(CLAIMS, claim, ({ status }) => {
    status.allocatedResources = { storage };
    status.allocatedResourceStatuses = { storage: 'NodeResizePending' };
    status.conditions = withCondition(
      status.conditions,
      { type: AWAITS_NODE, status: 'True', message },
      clock.timestamp(),
    );
  });
  report(claim, {
    type: 'Normal',
    reason: 'FileSystemResizeRequired',
    message: 'Require file system resize of volume on node',
  });
}

export function resizer(driver: Driver): Controller {
  return {
    name: `external-resizer ${driver.name}`,
    runsIn: (view) => isRunning(driver, view),
    start(context): Reconcile {
      const { view, watch, enqueue } = context;
      const isDue = (claim: PersistentVolumeClaim): boolean =>
        wantsMore(claim) && volumeOf(claim, view)?.spec.csi?.driver === driver.name;
      watch(CLAIMS, ({ object: claim }) => {
        if (isDue(claim)) enqueue(keyOf(claim.metadata));
      });
      return (key) => {
        const claim = view.get(CLAIMS, refOf(key));
        if (claim && isDue(claim)) enlarge(context, claim);
      };
    },
  };
}

export const fileSystemResizer: Controller = {
  name: 'kubelet',
  runsIn: 'kube-apiserver',
  start(context): Reconcile {
    const { client, view, report } = context;
    const isDue = ({ status }: PersistentVolumeClaim): boolean => hasCondition(status, AWAITS_NODE);
    followUsers(context, isDue);
    return reconcileEach(context, CLAIMS, (claim) => {
      const pod = isDue(claim) && podsMounting(claim, view).find(({ status }) => status.phase === 'Running');
      if (!pod) return;
      client.modifyStatus(CLAIMS, claim, ({ status }) => {
        status.capacity = volumeOf(claim, view)?.spec.capacity;
        status.conditions = withoutCondition(status.conditions, AWAITS_NODE);
        status.allocatedResourceStatuses = undefined;
      });
      const host = pod.spec.nodeName;
      const message = `MountVolume.NodeExpandVolume succeeded for volume "${claim.spec.volumeName}" ${host}`;
      for (const about of [pod, claim])
        report(about, { type: 'Normal', reason: 'FileSystemResizeSuccessful', message, host });
    });
  },
};
