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
  schema: z.strictObject({
    ...fileFields,
    has: patternSchema,
    base: z.string().optional().describe('A folder that it must build on.'),
  }),
  wanted: ({ path, has, base }) =>
    `a kustomization in ${path} that ${base ? `builds on ${base} and ` : ''}gives ${formatPattern(has)}`,
  observe(args, scene) {
    const { files } = machineOf(args, scene);
    if (!files.stat(args.path)) throw new Missing(`there is no folder ${args.path}`);
    const folders = new Set<string>();
    try {
      const manifest = buildKustomization({ files, warn: () => {}, onFolder: (path) => folders.add(path) }, args.path);
      if (args.base && !folders.has(args.base))
        return { passed: false, found: `its resources do not include ${args.base}` };
      return findDocument(manifest, args.has);
    } catch (error) {
      if (error instanceof KustomizeError || error instanceof NotSimulated)
        throw new Missing(`it does not build: ${error.message}`);
      throw error;
    }
  },
});
