import { goQuote } from '../../../base/go-format.ts';
import { deepEqual } from '../../../base/json.ts';
import { JsonSyntaxError, parseJson } from '../../../base/json-syntax.ts';
import { parseYaml, YamlError } from '../../../base/yaml/read.ts';
import { ApiError, isApiError } from '../../../kube/api/errors.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import type { WriteOptions } from '../../../kube/api/request.ts';
import { apiVersionOf } from '../../../kube/api/resource-types.ts';
import { flag } from '../../command-line/flags.ts';
import { recordChange } from '../annotations.ts';
import { completeResources } from '../completion.ts';
import { KubectlError, prefixFailure } from '../errors.ts';
import {
  dryRunOf,
  FILE_FLAGS,
  LOCAL_FLAGS,
  RECORD_FLAGS,
  SUBRESOURCE_FLAGS,
  writeFlags,
  writeOptionsOf,
} from '../flags.ts';
import { LOCAL_PATCH_TYPES, type LocalPatchType, patchLocally } from '../local-patch.ts';
import { createReport } from '../output.ts';
import { patchObject, type Resource } from '../resources/resource.ts';
import { findResources, visitEach } from '../resources/select.ts';
import { defineCommand, type Session } from '../session.ts';

function readPatch(session: Session, flags: { patch: string; patchFile: string; type: string }): unknown {
  if (flags.patch && flags.patchFile) throw new KubectlError('cannot specify --patch and --patch-file together');
  if (!flags.patch && !flags.patchFile)
    throw new KubectlError('must specify --patch or --patch-file containing the contents of the patch');
  const text = flags.patch || prefixFailure('unable to read patch file: ', () => session.files.read(flags.patchFile));
  try {
    return /^\s*\{/.test(text) ? parseJson(text) : parseYaml(text);
  } catch (error) {
    // What looks like JSON is sent as it is, so it is the server that refuses it.
    if (error instanceof JsonSyntaxError) {
      throw new ApiError('BadRequest', `${flags.type === 'strategic' ? '' : 'error decoding patch: '}${error.message}`);
    }
    throw error instanceof YamlError ? new KubectlError(`unable to parse ${goQuote(text)}: ${error.message}`) : error;
  }
}

function send(
  session: Session,
  resource: Resource,
  type: LocalPatchType,
  body: unknown,
  options: WriteOptions,
): KubeObject {
  try {
    return patchObject(session, resource, type, body, options);
  } catch (error) {
    if (!isApiError(error, 'UnsupportedMediaType')) throw error;
    const kind = `${apiVersionOf(resource.type)}, Kind=${resource.type.kind}`;
    throw new KubectlError(`application/strategic-merge-patch+json is not supported by ${kind}: ${error.message}`);
  }
}

export const patch = defineCommand({
  name: 'patch',
  summary: 'Change some fields of an object',
  description:
    'A strategic patch merges lists such as containers by name. A merge patch replaces each list that it holds. A JSON patch is a list of operations.',
  usage: '(TYPE NAME | -f FILENAME) (-p PATCH | --patch-file FILE)',
  examples: [
    ['Set one field', `kubectl patch svc web -p '{"spec":{"type":"NodePort"}}'`],
    [
      'Remove one',
      `kubectl patch deploy web --type=json -p '[{"op":"remove","path":"/spec/template/spec/nodeSelector"}]'`,
    ],
    [
      'Patch a custom resource, which takes no strategic patch',
      `kubectl patch backup nightly --type=merge -p 'spec: {keep: 3}'`,
    ],
  ],
  flags: {
    ...FILE_FLAGS,
    ...LOCAL_FLAGS,
    ...RECORD_FLAGS,
    ...SUBRESOURCE_FLAGS,
    ...writeFlags('kubectl-patch'),
    patch: flag.string('The patch, in JSON or YAML.', { short: 'p' }),
    patchFile: flag.string('A file that holds the patch.', { values: 'files' }),
    type: flag.string('The kind of patch: strategic, merge or json.', {
      default: 'strategic',
      values: LOCAL_PATCH_TYPES,
    }),
  },
  complete: completeResources(),
  async run(session, { args, flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags);
    const body = readPatch(session, flags);
    if (flags.local && args.length > 0) throw new KubectlError('cannot specify --local and server resources');
    const type = LOCAL_PATCH_TYPES.find((each) => each === (flags.type.toLowerCase() || 'strategic'));
    if (!type)
      throw new KubectlError(`--type must be one of [${LOCAL_PATCH_TYPES.join(' ')}], not ${goQuote(flags.type)}`);
    const options = writeOptionsOf(flags, dryRun);
    const entries = await findResources(session, { ...flags, args });
    if (entries.length === 0) throw new KubectlError('no objects passed to patch');

    await visitEach(entries, (resource) => {
      const isLocal = flags.local || dryRun === 'client';
      const patched = isLocal
        ? patchLocally(resource.object, type, body)
        : send(session, resource, type, body, options);
      if (!isLocal) recordChange(session, flags, resource, options);
      report(patched, deepEqual(patched, resource.object) ? 'patched (no change)' : 'patched');
    });
  },
});
