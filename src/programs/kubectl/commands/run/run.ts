import { MINUTE } from '../../../../base/clock.ts';
import { goQuote } from '../../../../base/go-format.ts';
import type { Pod } from '../../../../kube/api/generated/types.ts';
import { type Draft, type KubeObject, keyOf } from '../../../../kube/api/objects.ts';
import { BUILT_IN_TYPES } from '../../../../kube/api/resource-types.ts';
import { parseReference } from '../../../../kube/kubelet/images/reference.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { withRecord } from '../../annotations.ts';
import { KubectlError } from '../../errors.ts';
import { type DryRun, dryRunOf, RECORD_FLAGS, SAVE_CONFIG_FLAGS, writeFlags, writeOptionsOf } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { createObject, type Resource } from '../../resources/resource.ts';
import { typeNamed } from '../../resources/type-names.ts';
import { since } from '../../revised.ts';
import { defineCommand, type Session } from '../../session.ts';
import { attachToPod } from '../containers/attach.ts';
import { DETACH_FLAGS } from '../containers/pods.ts';
import { awaitDeletion, DELETION_FLAGS, deletedLine, deleteObject, deleteOptionsOf } from '../delete/deletion.ts';
import { finished } from '../generate/generator.ts';
import { POD_FLAGS, podOf, refusal, serviceOf } from './pod.ts';

const UNUSED = 'Accepted, and not used, as in the real kubectl.';

const FLAGS = {
  ...POD_FLAGS,
  ...SAVE_CONFIG_FLAGS,
  ...RECORD_FLAGS,
  ...DELETION_FLAGS,
  ...DETACH_FLAGS,
  ...writeFlags('kubectl-run'),
  expose: flag.bool('Also create a ClusterIP Service for --port.'),
  attach: flag.bool('Wait for the Pod, and show its output. On with -i.'),
  rm: flag.bool('Delete the Pod when the attached session ends.'),
  quiet: flag.bool("Print only the container's output.", { short: 'q' }),
  podRunningTimeout: flag.duration('How long to wait for the Pod to start.', { default: MINUTE }),
  wait: flag.bool('With --rm, return only when the Pod is gone.'),
  force: flag.withoutEffect('bool', UNUSED),
  filename: since(
    'runFilenameDeprecated',
    flag.withoutEffect('stringSlice', UNUSED, {
      short: 'f',
      hidden: true,
      deprecated: 'it is ignored by kubectl run and will be removed in a future release',
    }),
    { hidden: false, deprecated: undefined },
  ),
  kustomize: flag.withoutEffect('string', UNUSED, { short: 'k' }),
  recursive: flag.withoutEffect('bool', UNUSED, { short: 'R' }),
};

type Flags = FlagValues<typeof FLAGS>;

function validate(session: Session, flags: Flags, attaches: boolean, dryRun: DryRun): void {
  if (!flags.image) throw new KubectlError('--image is required');
  if ('problem' in parseReference(flags.image)) {
    const invalid = session.release.has('runWithoutGenerators') ? 'invalid' : 'Invalid';
    throw new KubectlError(`${invalid} image name ${goQuote(flags.image)}: invalid reference format`);
  }
  if (flags.tty && !flags.stdin) throw refusal(session, '-i/--stdin is required for containers with -t/--tty=true');
  if (flags.expose && !flags.port) throw refusal(session, '--port must be set when exposing a service');
  if (flags.rm && !attaches) throw refusal(session, '--rm should only be used for attached containers');
  if (attaches && dryRun !== 'none') {
    throw refusal(
      session,
      "--dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)",
    );
  }
}

function submit(session: Session, draft: Draft<KubeObject> & { kind: string }, flags: Flags, dryRun: DryRun): Resource {
  const body = withRecord(session, flags, finished(draft, { saveConfig: flags.saveConfig && dryRun !== 'client' }));
  const address = {
    type: typeNamed(BUILT_IN_TYPES, draft.kind),
    namespace: session.namespace,
    name: draft.metadata.name ?? '',
  };
  const object =
    dryRun === 'client' ? (body as KubeObject) : createObject(session, address, body, writeOptionsOf(flags, dryRun));
  return { ...address, source: '', object };
}

async function removeAll(session: Session, created: readonly Resource[], flags: Flags): Promise<void> {
  for (const resource of created) {
    const deleted = deleteObject(session, resource, deleteOptionsOf(session, flags, 'none'));
    if (!flags.quiet) session.io.out(deletedLine(resource, 'none'));
    if (flags.wait) await awaitDeletion(session, [deleted], flags.timeout);
  }
}

/** Only of a Pod that is not restarted does kubectl pass on the exit status. */
async function attend(session: Session, pod: Pod, created: readonly Resource[], flags: Flags): Promise<number> {
  let status: number;
  try {
    status = await attachToPod(session, pod, { ...flags, timeout: flags.podRunningTimeout });
  } finally {
    if (flags.rm) await removeAll(session, created, flags);
  }
  if (status === 0 || pod.spec.restartPolicy !== 'Never' || flags.leaveStdinOpen) return 0;
  session.io.err(`pod ${keyOf(pod.metadata)} terminated (Error)\n`);
  return status;
}

export const run = defineCommand({
  name: 'run',
  summary: 'Start one Pod from an image',
  usage: 'NAME --image=IMAGE [--command] [-- ARGUMENT...]',
  examples: [
    ['Start a Pod', 'kubectl run web --image=nginx:1.27 --port=80'],
    ['Write a manifest to start from', 'kubectl run web --image=nginx --dry-run=client -o yaml > web.yaml'],
    ["Replace the image's command", 'kubectl run box --image=busybox --command -- sleep 3600'],
    [
      'Open a shell in a Pod that is deleted afterwards',
      'kubectl run box --image=busybox -it --rm --restart=Never -- sh',
    ],
  ],
  flags: FLAGS,
  async run(session, { args: [name, ...words], flags, given }): Promise<number> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun, { typed: true });
    if (name === undefined) throw refusal(session, 'NAME is required for run');
    const attaches = given('attach') ? flags.attach : flags.stdin;
    validate(session, flags, attaches, dryRun);
    const draft = podOf(session, name, words, flags);
    const pod = submit(session, draft, flags, dryRun);
    const services = flags.expose ? [submit(session, serviceOf(draft, flags), flags, dryRun)] : [];
    for (const { object } of services) report(object, 'created');
    if (attaches) return attend(session, pod.object as Pod, [pod, ...services], flags);
    // An earlier kubectl separates the two documents itself, on top of what the printer does.
    const separates = flags.expose && flags.output === 'yaml' && dryRun !== 'none';
    if (separates && !session.release.has('runWithoutGenerators')) session.io.out('---\n');
    report(pod.object, 'created');
    return 0;
  },
});
