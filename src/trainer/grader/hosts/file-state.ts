import * as z from 'zod';
import { unitsOf } from '../../../base/quantity.ts';
import { STUDENT } from '../../../machine/machine.ts';
import { clauses } from '../../wording.ts';
import { describeFile, fileFields } from '../files/machine-file.ts';
import { defineProbe, Missing } from '../probe.ts';
import { machineOf, unlessAmiss } from './machine.ts';

export const fileState = defineProbe({
  name: 'fileState',
  summary: 'A file is there, large enough, and open to the learner without sudo.',
  schema: z.strictObject({
    ...fileFields,
    size: z.string().optional().describe('At least this quantity of bytes, such as 4Gi.'),
    readable: z.literal(true).optional(),
  }),
  wanted: ({ size, readable, ...place }) =>
    clauses(describeFile(place), size && `of at least ${size}`, readable && `which ${STUDENT.name} may read`),
  observe({ size, readable, ...place }, scene) {
    const { files } = machineOf(place, scene);
    const stat = files.stat(place.path);
    if (stat?.kind !== 'file') throw new Missing(`there is no file ${place.path}`);
    return unlessAmiss([
      stat.size < unitsOf(size) && `it has ${stat.size} bytes`,
      readable && !files.as(STUDENT).allows(place.path, 'read') && `${STUDENT.name} may not read it`,
    ]);
  },
});
