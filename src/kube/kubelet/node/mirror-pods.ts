import type { ControllerContext } from '../../api/controller.ts';
import { isApiError } from '../../api/errors.ts';
import type { Pod } from '../../api/generated/types.ts';
import { MIRROR_ANNOTATION } from '../../api/pods.ts';
import type { Kubelet } from './kubelet.ts';

/** Shows a static Pod in the API. It runs all the same where the API server refuses its mirror. */
export function createMirror({ client }: ControllerContext, kubelet: Kubelet, { metadata, spec }: Pod): void {
  const owner = kubelet.node?.metadata;
  if (!owner) return;
  const { name, namespace, labels, uid } = metadata;
  const annotations = { ...metadata.annotations, [MIRROR_ANNOTATION]: uid };
  const ownerReferences = [{ apiVersion: 'v1', kind: 'Node', name: owner.name, uid: owner.uid, controller: true }];
  try {
    client.create('pods', { metadata: { name, namespace, labels, annotations, ownerReferences }, spec });
  } catch (error) {
    if (isApiError(error)) {
      kubelet.process?.log.write(
        'E',
        'kubelet.go:3221',
        `"Failed creating a mirror pod" err=${JSON.stringify(error.message)} pod="${namespace}/${name}"`,
      );
    }
    throw error;
  }
}
