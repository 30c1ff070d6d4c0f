import { flag } from '../../command-line/flags.ts';
import { withLastApplied, withRecord } from '../annotations.ts';
import { KubectlError, withSource } from '../errors.ts';
import {
  DRY_RUN_FLAGS,
  dryRunOf,
  FILE_FLAGS,
  fieldManagerFlags,
  PRINT_FLAGS,
  RECORD_FLAGS,
  SAVE_CONFIG_FLAGS,
  SELECTOR_FLAGS,
  VALIDATE_FLAGS,
  writeOptionsOf,
} from '../flags.ts';
import { createReport } from '../output.ts';
import { readManifests } from '../resources/manifests.ts';
import { createObject } from '../resources/resource.ts';
import { visitEach } from '../resources/select.ts';
import { requireFiles } from '../resources/sources.ts';
import { defineCommand } from '../session.ts';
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
    ...DRY_RUN_FLAGS,
    ...PRINT_FLAGS,
    ...VALIDATE_FLAGS,
    ...SAVE_CONFIG_FLAGS,
    ...RECORD_FLAGS,
    ...fieldManagerFlags('kubectl-create'),
    edit: flag.notSimulated('bool', 'edit the file first'),
    windowsLineEndings: flag.notSimulated('bool', 'edit the file first'),
    raw: flag.notSimulated('string', 'use -f alone'),
  },
  subcommands: GENERATORS,
  async run(session, { args, flags }): Promise<void> {
    if (args.length > 0) throw session.usageError(`Unexpected args: [${args.join(' ')}]`);
    requireFiles(flags);
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun);
    const options = writeOptionsOf(flags, dryRun);
    const entries = await readManifests(session, flags);
    if (entries.length === 0) throw new KubectlError('no objects passed to create');
    await visitEach(entries, (resource) => {
      const body = withRecord(session, flags, flags.saveConfig ? withLastApplied(resource.object) : resource.object);
      const send = (): object => createObject(session, resource, body, options);
      report(dryRun === 'client' ? body : withSource('creating', resource.source, send), 'created');
    });
  },
});
