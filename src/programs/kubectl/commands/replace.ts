import { isApiError } from '../../../kube/api/errors.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import { LAST_APPLIED } from '../../../kube/api/objects.ts';
import type { DeleteOptions, WriteOptions } from '../../../kube/api/request.ts';
import { flag } from '../../command-line/flags.ts';
import { withLastApplied, withRecord } from '../annotations.ts';
import { attempt, KubectlError, withSource } from '../errors.ts';
import {
  dryRunOf,
  FILE_FLAGS,
  RECORD_FLAGS,
  SAVE_CONFIG_FLAGS,
  SUBRESOURCE_FLAGS,
  VALIDATE_FLAGS,
  writeFlags,
  writeOptionsOf,
} from '../flags.ts';
import { createReport } from '../output.ts';
import { readManifests } from '../resources/manifests.ts';
import { createObject, fetchObject, type Resource, targetOf } from '../resources/resource.ts';
import { visitEach, visitReadable } from '../resources/select.ts';
import { requireFiles } from '../resources/sources.ts';
import { defineCommand, type Session } from '../session.ts';
import {
  awaitDeletion,
  DELETION_FLAGS,
  type Deleted,
  deletedLine,
  deleteObject,
  deleteOptionsOf,
} from './delete/deletion.ts';

/** Where the object cannot be read kubectl tries without, since an update creates some kinds. */
function liveVersion(session: Session, resource: Resource): string | undefined {
  const live = attempt(() => fetchObject(session, resource));
  return live instanceof Error ? undefined : live.metadata.resourceVersion;
}

/** A manifest without a resourceVersion overwrites whatever is there. */
function update(session: Session, resource: Resource, object: KubeObject, options: WriteOptions): KubeObject {
  return withSource('replacing', resource.source, () => {
    const resourceVersion = object.metadata.resourceVersion || liveVersion(session, resource);
    const body = { ...object, metadata: { ...object.metadata, resourceVersion } };
    return session.client.send({ verb: 'update', ...targetOf(resource), body, options });
  });
}

async function deleteFirst(
  session: Session,
  entries: readonly (Resource | Error)[],
  options: DeleteOptions,
  { output, timeout }: { output: string; timeout: number },
): Promise<void> {
  const deleted: Deleted[] = [];
  await visitEach(entries, (resource) => {
    const result = attempt(() => deleteObject(session, resource, options));
    if (isApiError(result, 'NotFound')) return;
    if (result instanceof Error) throw result;
    deleted.push(result);
    if (output !== 'name') session.io.out(deletedLine(resource, 'none', options.gracePeriodSeconds === 0));
  });
  await awaitDeletion(session, deleted, timeout);
}

export const replace = defineCommand({
  name: 'replace',
  summary: 'Overwrite objects with the whole of a manifest',
  usage: '-f FILENAME',
  examples: [
    ['Overwrite a Deployment', 'kubectl replace -f web.yaml'],
    [
      'Change a field that a live Pod refuses, by deleting it and creating it again',
      'kubectl replace --force -f pod.yaml',
    ],
  ],
  flags: {
    ...FILE_FLAGS,
    ...VALIDATE_FLAGS,
    ...SAVE_CONFIG_FLAGS,
    ...RECORD_FLAGS,
    ...DELETION_FLAGS,
    ...SUBRESOURCE_FLAGS,
    ...writeFlags('kubectl-replace'),
    force: flag.bool('Delete each object, and create it again.'),
    wait: flag.withoutEffect('bool', 'Wait for the deletion, as --force always does.'),
    raw: flag.notSimulated('string', 'use -f alone'),
  },
  async run(session, { flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun);
    const options = writeOptionsOf(flags, dryRun);
    requireFiles(flags);
    if (flags.gracePeriod >= 0 && !flags.force) throw new KubectlError('--grace-period must have --force specified');
    if (flags.timeout !== 0 && !flags.force) throw new KubectlError('--timeout must have --force specified');
    if (flags.force && dryRun !== 'none') throw new KubectlError('--dry-run can not be used when --force is set');
    const entries = await readManifests(session, flags);
    if (flags.force) {
      if (entries.length === 0) throw new KubectlError('no objects passed to replace');
      const gracePeriod = flags.gracePeriod === 0 ? 1 : flags.gracePeriod;
      await deleteFirst(session, entries, deleteOptionsOf(session, { ...flags, gracePeriod }, dryRun), flags);
    }
    visitReadable(entries, (resource) => {
      const { object } = resource;
      const saves = flags.saveConfig || object.metadata.annotations?.[LAST_APPLIED] !== undefined;
      const body = withRecord(session, flags, saves ? withLastApplied(object) : object);
      if (dryRun === 'client') report(body, 'replaced');
      else if (flags.force) report(createObject(session, resource, body, options), 'replaced');
      else report(update(session, { ...resource, subresource: flags.subresource }, body, options), 'replaced');
    });
  },
});
