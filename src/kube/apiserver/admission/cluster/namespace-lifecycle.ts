import { notFound } from '../../../api/errors.ts';
import { isBeingDeleted } from '../../../api/objects.ts';
import { type AdmissionPlugin, Denial } from '../../call.ts';

const IMMORTAL_NAMESPACES = ['default', 'kube-system', 'kube-public'];

export const namespaceLifecycle: AdmissionPlugin = {
  resources: ['*'],
  operations: ['create', 'delete'],
  mutate({ call: { store, namespace, kind } }): void {
    if (!namespace || kind.compute) return;
    const home = store.get('namespaces', { name: namespace });
    if (!home) throw notFound('namespaces', namespace);
    if (isBeingDeleted(home)) {
      throw new Denial(`unable to create new content in namespace ${namespace} because it is being terminated`);
    }
  },
  validate({ operation, object, call }): void {
    if (
      operation === 'delete' &&
      call.type.key === 'namespaces' &&
      IMMORTAL_NAMESPACES.includes(object.metadata.name)
    ) {
      throw new Denial('this namespace may not be deleted');
    }
  },
};
