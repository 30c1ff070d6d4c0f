import { deepEqual } from '../../../../base/json.ts';
import { compareQuantities, milliOf } from '../../../../base/quantity.ts';
import { ApiError } from '../../../api/errors.ts';
import type { Container, Pod } from '../../../api/generated/types.ts';
import { podRequests, qosClassOf } from '../../../api/pod-resources.ts';
import { isMirrorPod, isSidecar } from '../../../api/pods.ts';
import type { Call, Subresource } from '../../call.ts';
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

function requireRoomOnNode({ metadata, spec }: Pod, { store }: Call): void {
  const allocatable = store.get('nodes', { name: spec.nodeName ?? '' })?.status.allocatable;
  const requests = podRequests(spec);
  const shortages = (['cpu', 'memory'] as const).flatMap((name) => {
    const [wanted, most] = [requests.get(name), allocatable?.[name]];
    if (!wanted || !most || compareQuantities(wanted, most) <= 0) return [];
    // Thousandths of a core, and bytes.
    const amount = (quantity: string): number => milliOf(quantity) / (name === 'cpu' ? 1 : 1000);
    return `${name}, requested: ${amount(wanted)}, allocatable: ${amount(most)}`;
  });
  if (shortages.length === 0) return;
  const problem = `node didn't have enough allocatable resources: ${shortages.join('; ')}`;
  throw new ApiError('Forbidden', `pods "${metadata.name}" is forbidden: ${problem}`);
}

export const resize: Subresource<Pod> = {
  write({ spec: wanted }: Pod, old): Pod {
    const { containers, initContainers } = old.spec;
    const spec = { ...old.spec, containers: resized(containers, wanted.containers) };
    if (initContainers) spec.initContainers = resized(initContainers, wanted.initContainers);
    return { ...old, spec };
  },
  validate(pod, old, root, call): void {
    const { spec } = pod;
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
        const isFixed = field === 'initContainers' && !isSidecar(container) && !call.release.has('initContainerResize');
        if (isFixed && !deepEqual(container.resources, before.resources)) {
          at.forbidden('resources for non-sidecar init containers are immutable');
        }
        if (!deepEqual(fixedResources(container), fixedResources(before)))
          at.forbidden('only cpu and memory resources are mutable');
      });
    }
    if (root.errors.length === 0 && call.release.has('resizeMustFitNode')) requireRoomOnNode(pod, call);
  },
};
