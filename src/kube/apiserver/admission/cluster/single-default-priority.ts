import type { PriorityClass } from '../../../api/generated/types.ts';
import { type AdmissionPlugin, Denial } from '../../call.ts';

export const singleDefaultPriority: AdmissionPlugin<PriorityClass> = {
  resources: ['priorityclasses.scheduling.k8s.io'],
  operations: ['create', 'update'],
  validate({ object, operation, call }): void {
    const existing = call.store.list('priorityclasses.scheduling.k8s.io').find((other) => other.globalDefault);
    if (!object.globalDefault || !existing) return;
    if (operation === 'update' && existing.metadata.name === object.metadata.name) return;
    throw new Denial(
      `PriorityClass ${existing.metadata.name} is already marked as default. Only one default can exist`,
    );
  },
};
