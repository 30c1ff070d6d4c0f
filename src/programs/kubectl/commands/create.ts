import type { KubeObject } from '../../../kube/api/objects.ts';
import { flag } from '../../command-line/flags.ts';
import { withLastApplied, withRecord } from '../annotations.ts';
import { KubectlError, throwAll, withSource } from '../errors.ts';
import {
  dryRunOf,
  FILE_FLAGS,
  RECORD_FLAGS,
  SAVE_CONFIG_FLAGS,
  SELECTOR_FLAGS,
  VALIDATE_FLAGS,
  writeFlags,
  writeOptionsOf,
} from '../flags.ts';
import { createReport } from '../output.ts';
import { readManifests } from '../resources/manifests.ts';
import { createObject, type Resource } from '../resources/resource.ts';
import { failures, successes, visitReadable } from '../resources/select.ts';
import { requireFiles } from '../resources/sources.ts';
import { defineCommand } from '../session.ts';
import { EDITING_FLAGS, editResources } from './edit/editing.ts';
import { GENERATORS } from './generate/index.ts';

export const create = defineCommand({
  name: 'create',
  summary: 'Make new objects, from a manifest or from a few flags',
  usage: '-f FILENAME',
  examples: [
    ['Create all that a file describes', 'kubectl create -f shop.yaml'],
    [
      'Write a manifest to start from',
      'kubectl create deployment web --image=nginx --dry-run=client -o yaml > web.yaml',
    ],
  ],
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAGS,
    ...VALIDATE_FLAGS,
    ...SAVE_CONFIG_FLAGS,
    ...RECORD_FLAGS,
    ...writeFlags('kubectl-create'),
    edit: flag.bool('Open the objects in an editor first.'),
    windowsLineEndings: EDITING_FLAGS.windowsLineEndings,
    raw: flag.notSimulated('string', 'use -f alone'),
  },
  subcommands: GENERATORS,
  async run(session, { args, flags }): Promise<number> {
    if (args.length > 0) throw session.usageError(`Unexpected args: [${args.join(' ')}]`);
    requireFiles(flags);
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun);
    const options = writeOptionsOf(flags, dryRun);
    const entries = await readManifests(session, flags);
    if (entries.length === 0) throw new KubectlError('no objects passed to create');
    const save = (resource: Resource): KubeObject => {
      const body = withRecord(session, flags, flags.saveConfig ? withLastApplied(resource.object) : resource.object);
      return dryRun === 'client' ? body : createObject(session, resource, body, options);
    };
    if (flags.edit) {
      throwAll(failures(entries));
      return editResources(session, successes(entries), flags, { subject: 'the object', isDraft: true, save });
    }
    visitReadable(entries, (resource) => {
      report(
        withSource('creating', resource.source, () => save(resource)),
        'created',
      );
    });
    return 0;
  },
});
