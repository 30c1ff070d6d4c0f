import * as z from 'zod';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { buildKustomization } from '../../../programs/kustomize/build.ts';
import { KustomizeError } from '../../../programs/kustomize/error.ts';
import { findDocument } from '../files/document.ts';
import { fileFields } from '../files/machine-file.ts';
import { machineOf } from '../hosts/machine.ts';
import { patternSchema } from '../objects/pattern.ts';
import { formatPattern } from '../objects/pattern-text.ts';
import { defineProbe, Missing } from '../probe.ts';

export const kustomized = defineProbe({
  name: 'kustomized',
  summary: "A folder's kustomization builds, and gives an object with these fields.",
  schema: z.strictObject({ ...fileFields, has: patternSchema }),
  wanted: ({ path, has }) => `a kustomization in ${path} that gives ${formatPattern(has)}`,
  observe(args, scene) {
    const { files } = machineOf(args, scene);
    try {
      return findDocument(buildKustomization({ files, warn: () => {} }, args.path), args.has);
    } catch (error) {
      if (error instanceof KustomizeError || error instanceof NotSimulated)
        throw new Missing(`it does not build: ${error.message}`);
      throw error;
    }
  },
});
