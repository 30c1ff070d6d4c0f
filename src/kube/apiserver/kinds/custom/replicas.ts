// The scale subresource of a custom resource, which finds its numbers by paths such as `.spec.replicas`.
import { goTypeOf, goValue } from '../../../../base/go-format.ts';
import { getPath, isObject } from '../../../../base/json.ts';
import type { CustomResourceSubresourceScale, Scale } from '../../../api/generated/types.ts';
import type { KubeObject } from '../../../api/objects.ts';
import { mergePatch } from '../../../api/patch/merge-patch.ts';
import type { Subresource } from '../../call.ts';
import { SCALE_KIND, scaleOf } from '../../subresources/scale.ts';
import type { FieldPath } from '../../validation/field-path.ts';

const stepsOf = (path: string): string[] => path.split('.').slice(1);

export function valueAt(object: unknown, path: string): unknown {
  return getPath(object, stepsOf(path));
}

export function validateReplicas(object: KubeObject, paths: CustomResourceSubresourceScale, root: FieldPath): void {
  for (const path of [paths.specReplicasPath, paths.statusReplicasPath]) {
    const unreadable = (value: unknown, expected: string): void =>
      root
        .child(path)
        .invalid(
          0,
          `${path} accessor error: ${goValue(value)} is of the type ${goTypeOf(value)}, expected ${expected}`,
        );
    const holder = valueAt(object, path.replace(/\.[^.]*$/, ''));
    const value = valueAt(object, path) ?? 0;
    if (holder && !isObject(holder)) unreadable(holder, 'map[string]interface{}');
    else if (!Number.isInteger(value)) unreadable(value, 'int64');
    else if (Number(value) < 0) root.child(path).invalid(value, 'should be a non-negative integer');
  }
}

export function customScale(paths: CustomResourceSubresourceScale): Subresource {
  return {
    body: SCALE_KIND,
    read(object): Scale {
      const [wanted, actual] = [paths.specReplicasPath, paths.statusReplicasPath].map((path) =>
        Number(valueAt(object, path) ?? 0),
      );
      const selector = paths.labelSelectorPath && valueAt(object, paths.labelSelectorPath);
      return scaleOf(object, wanted, { replicas: actual ?? 0, ...(typeof selector === 'string' && { selector }) });
    },
    write({ spec: { replicas = 0 } }: Scale, old): KubeObject {
      const patch = stepsOf(paths.specReplicasPath).reduceRight<unknown>((value, key) => ({ [key]: value }), replicas);
      return mergePatch(old, patch) as KubeObject;
    },
  };
}
