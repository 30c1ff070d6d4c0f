import * as z from 'zod';
import { machineOf } from '../hosts/machine.ts';
import { defineProbe } from '../probe.ts';
import { describeFile, fileFields } from './machine-file.ts';

export const noFile = defineProbe({
  name: 'noFile',
  summary: 'There is no file or folder at a path.',
  schema: z.strictObject(fileFields),
  wanted: (place) => `${describeFile(place)} gone`,
  observe(place, scene) {
    const passed = machineOf(place, scene).files.stat(place.path) === undefined;
    return { passed, found: passed ? 'it is gone' : 'it is still there' };
  },
});
