import { dnsSubdomainProblems } from '../../../../base/names.ts';
import type { CSIDriver, CSINode, VolumeAttachment } from '../../../api/generated/types.ts';
import { ATTACHMENTS, CSI_DRIVERS, CSI_NODES } from '../../../api/storage/csi.ts';
import type { Kind } from '../../call.ts';
import { validateImmutable } from '../../validation/printed.ts';

export const csiDriver: Kind<CSIDriver> = {
  resource: CSI_DRIVERS,
  defaults({ spec }): void {
    spec.attachRequired ??= true;
    spec.fsGroupPolicy ??= 'ReadWriteOnceWithFSType';
    spec.podInfoOnMount ??= false;
    spec.requiresRepublish ??= false;
    spec.seLinuxMount ??= false;
    spec.storageCapacity ??= false;
    if (!spec.volumeLifecycleModes?.length) spec.volumeLifecycleModes = ['Persistent'];
  },
  validate({ spec: { fsGroupPolicy, volumeLifecycleModes = [] } }, at): void {
    at.child('spec.fsGroupPolicy').oneOf(fsGroupPolicy, ['File', 'None', 'ReadWriteOnceWithFSType']);
    for (const mode of volumeLifecycleModes)
      at.child('spec.volumeLifecycleModes').oneOf(mode, ['Persistent', 'Ephemeral']);
  },
  validateUpdate({ spec }, { spec: old }, at): void {
    // The misspelt path is the server's own.
    validateImmutable(spec.attachRequired, old.attachRequired, at.child('spec.attachedRequired'));
    validateImmutable(spec.volumeLifecycleModes, old.volumeLifecycleModes, at.child('spec.volumeLifecycleModes'));
  },
};

export const csiNode: Kind<CSINode> = {
  resource: CSI_NODES,
  validate({ spec }, at): void {
    const names = new Set<string>();
    at.child('spec.drivers').each(spec.drivers ?? [], ({ name, nodeID }, place) => {
      place.child('name').requiredName(dnsSubdomainProblems, name.toLowerCase());
      if (!nodeID) place.child('nodeID').required();
      place.child('name').unique(name, names);
    });
  },
};

export const volumeAttachment: Kind<VolumeAttachment> = {
  resource: ATTACHMENTS,
  prepare(object, old): void {
    if (!old) object.status = { attached: false };
  },
  validate({ spec: { attacher, nodeName, source } }, at): void {
    if (!attacher) at.child('spec.attacher').required();
    const sources = [source.inlineVolumeSpec, source.persistentVolumeName].filter((each) => each !== undefined);
    const exactlyOne = 'must specify exactly one of inlineVolumeSpec and persistentVolumeName';
    if (sources.length === 0) at.child('spec.source').required(exactlyOne);
    if (sources.length > 1) at.child('spec.source').forbidden(exactlyOne);
    at.child('spec.nodeName').follows(dnsSubdomainProblems, nodeName);
    at.child('spec.attacher').follows(dnsSubdomainProblems, attacher.toLowerCase());
  },
  validateUpdate: ({ spec }, old, at) =>
    validateImmutable(spec, old.spec, at.child('spec'), 'storage/v1.VolumeAttachmentSpec'),
};
