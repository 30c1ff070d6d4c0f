import { union } from 'es-toolkit';
import { dnsLabelProblems } from '../../../../base/names.ts';
import type { Namespace } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { finalizerNameProblems } from '../../validation/metadata.ts';

function labelWithName({ metadata }: Namespace): void {
  if (metadata.name) metadata.labels = { ...metadata.labels, 'kubernetes.io/metadata.name': metadata.name };
}

export const namespace: Kind<Namespace> = {
  resource: 'namespaces',
  nameRule: dnsLabelProblems,
  defaults: labelWithName,
  prepare(object, old): void {
    // A generated name is known only now.
    labelWithName(object);
    object.spec = old?.spec ?? { finalizers: union(object.spec.finalizers ?? [], ['kubernetes']) };
    if (!old) object.status = { phase: 'Active' };
  },
  validate({ spec }, at): void {
    for (const name of spec.finalizers ?? []) at.child('spec.finalizers').follows(finalizerNameProblems, name);
  },
  fields: { 'status.phase': ({ status }) => status.phase },
  subresources: {
    finalize: { write: (body: Namespace, old) => ({ ...old, spec: body.spec }) },
  },
  beginDeletion(copy): void {
    copy.status.phase = 'Terminating';
    delete copy.metadata.deletionGracePeriodSeconds;
  },
  holdsDeletion: ({ spec }) => spec.finalizers !== undefined,
};
