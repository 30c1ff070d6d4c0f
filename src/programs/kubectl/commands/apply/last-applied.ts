// The subcommands that read and write the annotation in which `apply` keeps what it last applied.
import { toGoJson } from '../../../../base/go-format.ts';
import { toYaml } from '../../../../base/yaml/write.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { LAST_APPLIED } from '../../../../kube/api/objects.ts';
import type { WriteOptions } from '../../../../kube/api/request.ts';
import { flag } from '../../../command-line/flags.ts';
import { withAnnotation } from '../../annotations.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import {
  ALL_FLAGS,
  DRY_RUN_FLAGS,
  dryRunOf,
  FILE_FLAGS,
  fieldManagerFlags,
  PRINT_FLAGS,
  SELECTOR_FLAGS,
  writeOptionsOf,
} from '../../flags.ts';
import { createReport } from '../../output.ts';
import { readManifests } from '../../resources/manifests.ts';
import { fetchObject, patchObject, type Resource } from '../../resources/resource.ts';
import { requireResources, visitEach } from '../../resources/select.ts';
import { defineCommand, type Session } from '../../session.ts';
import { EDITING_FLAGS, editResources } from '../edit/editing.ts';
import { lastAppliedOf } from './patch.ts';

function requireLastApplied({ object, name }: Resource): KubeObject {
  const applied = lastAppliedOf(object);
  if (!applied) throw new KubectlError(`no last-applied-configuration annotation found on resource: ${name}`);
  return applied as KubeObject;
}

function saveLastApplied(
  session: Session,
  resource: Resource,
  configuration: object,
  options: WriteOptions,
): KubeObject {
  const patch = withAnnotation({ metadata: {} }, LAST_APPLIED, `${toGoJson(configuration)}\n`);
  return patchObject(session, resource, 'merge', patch, options);
}

const view = defineCommand({
  name: 'view-last-applied',
  summary: 'Print what was last applied to an object',
  usage: '(TYPE [NAME | -l SELECTOR] | TYPE/NAME | -f FILENAME)',
  examples: [['See the manifest behind a Deployment', 'kubectl apply view-last-applied deploy/web']],
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAGS,
    ...ALL_FLAGS,
    output: flag.string('Print as yaml or json.', { short: 'o', default: 'yaml', values: ['yaml', 'json'] }),
  },
  complete: completeResources(),
  async run(session, { args, flags }): Promise<void> {
    const resources = await requireResources(session, { ...flags, args, listsTypes: true });
    const configurations = resources.flatMap(({ object }) => lastAppliedOf(object) ?? []);
    if (flags.output !== 'yaml' && flags.output !== 'json') {
      throw session.usageError(
        `Unexpected -o output mode: ${flags.output}, the flag 'output' must be one of yaml|json`,
      );
    }
    for (const each of configurations)
      session.io.out(flags.output === 'yaml' ? toYaml(each) : `${toGoJson(each, 2)}\n`);
  },
});

const set = defineCommand({
  name: 'set-last-applied',
  summary: 'Note a manifest as the last one applied, and change nothing else',
  usage: '-f FILENAME',
  examples: [
    ['Adopt an object that was made without apply', 'kubectl apply set-last-applied -f web.yaml --create-annotation'],
  ],
  flags: {
    ...DRY_RUN_FLAGS,
    ...PRINT_FLAGS,
    filename: FILE_FLAGS.filename,
    createAnnotation: flag.bool('Allow an object that lacks the annotation.'),
  },
  async run(session, { flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun);
    if (flags.filename.length === 0) throw new KubectlError('must specify -f');
    await visitEach(await readManifests(session, flags), (resource) => {
      const live = fetchObject(session, resource);
      if (!lastAppliedOf(live) && !flags.createAnnotation) {
        throw new KubectlError(
          `no last-applied-configuration annotation found on resource: ${resource.name}, to create the annotation, run the command with --create-annotation`,
        );
      }
      report(
        dryRun === 'client' ? live : saveLastApplied(session, resource, resource.object, writeOptionsOf({}, dryRun)),
        'configured',
      );
    });
  },
});

const edit = defineCommand({
  name: 'edit-last-applied',
  summary: 'Edit what was last applied to an object, and change nothing else',
  usage: '(TYPE/NAME | -f FILENAME)',
  examples: [['Edit the annotation of a Deployment', 'kubectl apply edit-last-applied deploy/web']],
  flags: { ...EDITING_FLAGS, ...fieldManagerFlags('kubectl-client-side-apply') },
  complete: completeResources(),
  async run(session, { args, flags }): Promise<number> {
    const live = await requireResources(session, { ...flags, args, listsTypes: true });
    const resources = live.map((resource) => ({ ...resource, object: requireLastApplied(resource) }));
    return editResources(session, resources, flags, {
      subject: "the 'last-applied-configuration' annotations",
      save: (resource, edited) => saveLastApplied(session, resource, edited, writeOptionsOf(flags, 'none')),
    });
  },
});

export const LAST_APPLIED_COMMANDS = [edit, set, view];
