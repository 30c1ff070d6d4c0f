import { deepEqual } from '../../../../base/json.ts';
import type { Container, Pod } from '../../../api/generated/types.ts';
import { qosClassOf } from '../../../api/pod-resources.ts';
import { isMirrorPod, isSidecar } from '../../../api/pods.ts';
import type { Subresource } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validatePodSpec } from '../../validation/pod/spec.ts';

const SIDES = ['requests', 'limits'] as const;

function resized(containers: Container[], wanted: Container[] = []): Container[] {
  return containers.map((container) => {
    const { resources, resizePolicy } = wanted.find(({ name }) => name === container.name) ?? container;
    return { ...container, resources, ...(resizePolicy && { resizePolicy }) };
  });
}

function validateNothingRemoved({ resources }: Container, old: Container | undefined, at: FieldPath): void {
  for (const side of SIDES) {
    const isRemoved = Object.keys(old?.resources?.[side] ?? {}).some((name) => !resources?.[side]?.[name]);
    if (isRemoved) at.child(`resources.${side}`).forbidden(`resource ${side} cannot be removed`);
  }
}

function fixedResources({ resources }: Container): unknown {
  return SIDES.map((side) => ({ ...resources?.[side], cpu: undefined, memory: undefined }));
}

export const resize: Subresource<Pod> = {
  write({ spec: wanted }: Pod, old): Pod {
    const { containers, initContainers } = old.spec;
    const spec = { ...old.spec, containers: resized(containers, wanted.containers) };
    if (initContainers) spec.initContainers = resized(initContainers, wanted.initContainers);
    return { ...old, spec };
  },
  validate({ spec }, old, root): void {
    const at = root.child('spec');
    if (isMirrorPod(old)) {
      at.forbidden('static pods cannot be resized');
      return;
    }
    validatePodSpec(spec, at);
    if (qosClassOf(spec) !== old.status.qosClass) {
      at.invalid(old.status.qosClass, 'Pod QOS Class may not change as a result of resizing');
    }
    for (const field of ['initContainers', 'containers'] as const) {
      at.child(field).each(spec[field], (container, place, index) => {
        const before = old.spec[field]?.[index] ?? container;
        validateNothingRemoved(container, before, place);
        if (field === 'initContainers' && !isSidecar(container) && !deepEqual(container.resources, before.resources)) {
          at.forbidden('resources for non-sidecar init containers are immutable');
        }
        if (!deepEqual(fixedResources(container), fixedResources(before)))
          at.forbidden('only cpu and memory resources are mutable');
      });
    }
  },
};
