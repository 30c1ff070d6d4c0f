import * as z from 'zod';
import type { Contents } from '../../../kube/control-plane/etcd/databases.ts';
import { clauses, listed } from '../../wording.ts';
import { describeFile, fileFields, requireFile } from '../files/machine-file.ts';
import { defineProbe, Missing, oneOrMore } from '../probe.ts';
import { describeTarget, type Target, targetFields, typeNamed } from '../target.ts';
import { unlessAmiss } from './machine.ts';

function holds({ objects }: Contents, { of, namespace = 'default' }: Target): boolean {
  const [kind = '', name] = of.split('/');
  const key = typeNamed(kind)?.key;
  return objects.some(
    ({ resource, object: { metadata } }) =>
      resource === key && metadata.name === name && (metadata.namespace ?? namespace) === namespace,
  );
}

export const snapshot = defineProbe({
  name: 'snapshot',
  summary: 'A file is a snapshot of etcd that holds some objects.',
  schema: z.strictObject({ ...fileFields, has: oneOrMore(z.strictObject(targetFields)).default([]) }),
  wanted: ({ has, ...place }) =>
    clauses(
      `a snapshot of etcd in ${describeFile(place)}`,
      has.length > 0 && `with ${listed(has.map(describeTarget))}`,
    ),
  observe({ has, ...place }, scene) {
    const contents = scene.world.controlPlane.etcd.databases.snapshotIn(requireFile(place, scene));
    if (!contents) throw new Missing('the file is not a snapshot of etcd');
    return unlessAmiss(has.map((target) => !holds(contents, target) && `it lacks ${describeTarget(target)}`));
  },
});
