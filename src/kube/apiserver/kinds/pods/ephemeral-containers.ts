import { deepEqual } from '../../../../base/json.ts';
import type { Pod } from '../../../api/generated/types.ts';
import { isMirrorPod } from '../../../api/pods.ts';
import type { Subresource } from '../../call.ts';
import { validatePodSpec } from '../../validation/pod/spec.ts';

export const ephemeralContainers: Subresource<Pod> = {
  write({ spec: { ephemeralContainers: wanted } }: Pod, old): Pod {
    const { ephemeralContainers: _, ...spec } = old.spec;
    return { ...old, spec: wanted ? { ...spec, ephemeralContainers: wanted } : spec };
  },
  validate({ spec }, old, at): void {
    if (isMirrorPod(old)) at.forbidden('static pods do not support ephemeral containers');
    validatePodSpec(spec, at.child('spec'));
    for (const before of old.spec.ephemeralContainers ?? []) {
      const after = spec.ephemeralContainers?.find(({ name }) => name === before.name);
      if (deepEqual(after, before)) continue;
      const detail = `existing ephemeral containers "${before.name}" may not be ${after ? 'changed' : 'removed'}`;
      at.child('spec.ephemeralContainers').forbidden(detail);
    }
  },
};
