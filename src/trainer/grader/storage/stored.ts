import { posix } from 'node:path';
import * as z from 'zod';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/api/generated/types.ts';
import { nodesReaching } from '../../../kube/scheduler/volume-placement.ts';
import { readIfFile } from '../../../machine/config-files.ts';
import { describeContents } from '../objects/pattern-text.ts';
import { defineProbe, scalarText } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeTarget, requireTarget, type Target, targetFields } from '../target.ts';
import { requireBoundVolume } from './bound.ts';

function requireVolume(target: Target, scene: Scene): PersistentVolume {
  const object = requireTarget(target, scene);
  if (object.kind === 'PersistentVolume') return object as PersistentVolume;
  return requireBoundVolume(object as PersistentVolumeClaim, scene);
}

export const stored = defineProbe({
  name: 'stored',
  summary: 'A file lies on a volume, or on the volume of a claim, whether or not a Pod has it mounted.',
  schema: z.strictObject({
    ...targetFields,
    of: z.string().regex(/^(pvc?|persistentvolume(claim)?s?)\/\S+$/, 'must be a claim or a volume, such as pvc/data'),
    file: z.string().describe('From the top of the volume.'),
    contains: scalarText.default(''),
  }),
  wanted: ({ file, contains, ...target }) => `${contains && `"${contains}" in `}${file} on ${describeTarget(target)}`,
  observe({ file, contains, ...target }, scene) {
    const volume = requireVolume(target, scene);
    const texts = nodesReaching(volume, scene.view).flatMap((node) => {
      const folder = scene.world.disks.folderOf(volume.spec, node);
      const path = posix.join(folder?.path ?? '', file);
      return (folder && readIfFile(folder.files, path)) ?? [];
    });
    const passed = texts.some((text) => text.includes(contains));
    if (texts.length === 0) return { passed, found: `volume ${volume.metadata.name} has no file ${file}` };
    return { passed, found: passed ? 'it is there' : describeContents(file, texts[0] ?? '', contains) };
  },
});
