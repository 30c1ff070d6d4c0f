import { toGoJson } from '../../../../base/go-format.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { twoWayPatch } from '../../../../kube/api/patch/diff.ts';
import { shapeOfKind } from '../../../../kube/api/schema/shapes.ts';
import { flag } from '../../../command-line/flags.ts';
import { withLastApplied, withRecord } from '../../annotations.ts';
import { completeResources } from '../../completion.ts';
import { fieldManagerFlags, SAVE_CONFIG_FLAGS, SUBRESOURCE_FLAGS, writeOptionsOf } from '../../flags.ts';
import { patchObject } from '../../resources/resource.ts';
import { requireResources } from '../../resources/select.ts';
import { defineCommand } from '../../session.ts';
import { EDITING_FLAGS, editResources } from './editing.ts';

export const edit = defineCommand({
  name: 'edit',
  summary: 'Change an object in an editor',
  description:
    'It opens the editor that KUBE_EDITOR or EDITOR names, or else vi. A change that is refused stays in a file in /tmp.',
  usage: '(TYPE NAME | TYPE/NAME | -f FILENAME)',
  examples: [
    ['Edit a Deployment', 'kubectl edit deploy web'],
    ['Use another editor', 'KUBE_EDITOR=nano kubectl edit svc/web'],
  ],
  flags: {
    ...EDITING_FLAGS,
    ...SAVE_CONFIG_FLAGS,
    ...SUBRESOURCE_FLAGS,
    ...fieldManagerFlags('kubectl-edit'),
    outputPatch: flag.bool('Print the patch that is sent.'),
  },
  complete: completeResources(),
  async run(session, { args, flags }): Promise<number> {
    const options = writeOptionsOf(flags, 'none');
    const resources = await requireResources(session, { ...flags, args, listsTypes: true });
    return editResources(session, resources, flags, {
      subject: 'the object',
      save(original, edited): KubeObject {
        const shape = shapeOfKind(original.object);
        const wanted = withRecord(session, flags, flags.saveConfig ? withLastApplied(edited) : edited);
        const patch = twoWayPatch(original.object, wanted, shape);
        if (flags.outputPatch) session.io.out(`Patch: ${toGoJson(patch)}\n`);
        return patchObject(session, original, shape ? 'strategic' : 'merge', patch, options);
      },
    });
  },
});
