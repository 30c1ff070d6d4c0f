import { isObject } from '../../../../../base/json.ts';
import { cut } from '../../../../../base/text.ts';
import { parseYaml, YamlError } from '../../../../../base/yaml/read.ts';
import type { Pod } from '../../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../../kube/api/objects.ts';
import { parseReference } from '../../../../../kube/kubelet/images/reference.ts';
import { completeNames } from '../../../completion.ts';
import { checkRules, KubectlError } from '../../../errors.ts';
import { defineCommand, type Session } from '../../../session.ts';
import { attachToPod } from '../attach.ts';
import { findTargets } from '../pods.ts';
import { DEBUG_FLAGS, type DebugFlags } from './flags.ts';
import { PROFILES } from './profiles.ts';
import { type Debuggee, type DebugRequest, debugBeside, debugCopy, debugNode } from './targets.ts';

const LEGACY_NOTICE =
  '--profile=legacy is deprecated and planned to be removed in v1.39. It is recommended to specify other profile, for example "--profile=general".\n';
const NOTICE_WHILE_DEFAULT =
  '--profile=legacy is deprecated and will be removed in the future. It is recommended to explicitly specify a profile, for example "--profile=general".\n';

function validate(flags: DebugFlags, names: readonly string[], command: readonly string[]): void {
  const { copyTo, image, container } = flags;
  checkRules([
    [
      copyTo && !image && flags.setImage.length + command.length === 0,
      'you must specify --image, --set-image or command arguments.',
    ],
    [
      copyTo && command.length > 0 && !container && !image,
      'you must specify an existing container or a new image when specifying args.',
    ],
    [!copyTo && flags.replace, '--replace may only be used with --copy-to.'],
    [!copyTo && flags.sameNode, '--same-node may only be used with --copy-to.'],
    [!copyTo && flags.setImage.length > 0, '--set-image may only be used with --copy-to.'],
    [!copyTo && !image, 'you must specify --image when not using --copy-to.'],
    [image && 'problem' in parseReference(image), `invalid image name "${image}": invalid reference format`],
    [names.length + flags.filename.length === 0, 'NAME or filename is required for debug'],
    [copyTo && flags.target, '--target is incompatible with --copy-to. Use --share-processes instead.'],
    [flags.tty && !flags.stdin, '-i/--stdin is required for containers with -t/--tty=true'],
  ]);
}

function customFields({ io }: Session, path: string): object {
  try {
    const fields = parseYaml(io.files.read(path));
    if (isObject(fields)) return fields;
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
  }
  throw new KubectlError(`${path} does not contain a valid container spec`);
}

function containerFields(session: Session, flags: DebugFlags, command: string[]): DebugRequest['fields'] {
  const env = flags.env.map((pair) => {
    const [name, value] = cut(pair, '=');
    if (value === undefined)
      throw new KubectlError(`invalid argument "${pair}" for "--env" flag: ${pair} must be formatted as key=value`);
    return { name, value };
  });
  return {
    ...(flags.image && { image: flags.image }),
    ...(flags.imagePullPolicy && { imagePullPolicy: flags.imagePullPolicy }),
    ...(env.length > 0 && { env }),
    ...(command.length > 0 && (flags.argumentsOnly ? { args: command } : { command })),
    stdin: flags.stdin,
    tty: flags.tty,
    ...(flags.custom && customFields(session, flags.custom)),
  };
}

function start(request: DebugRequest, object: KubeObject): Debuggee {
  if (object.kind === 'Node') return debugNode(request, object.metadata.name);
  if (object.kind === 'Pod') return (request.flags.copyTo ? debugCopy : debugBeside)(request, object as Pod);
  const group = object.apiVersion.includes('/') ? object.apiVersion : `/${object.apiVersion}`;
  throw new KubectlError(`"${group}, Kind=${object.kind}" not supported by debug`);
}

export const debug = defineCommand({
  name: 'debug',
  summary: 'Start a container with tools beside a Pod, in a copy of it, or on a node',
  usage: '(POD | TYPE[[.VERSION].GROUP]/NAME) [ -- COMMAND [args...] ]',
  examples: [
    ['Open a shell beside a container that has none', 'kubectl debug web -it --image=busybox'],
    ['Try another command in a copy', 'kubectl debug web -it --copy-to=web-copy -c web -- sh'],
    ["Look at a node's files, under /host", 'kubectl debug node/worker-1 -it --image=busybox'],
  ],
  flags: DEBUG_FLAGS,
  complete: completeNames('pods'),
  async run(session, { args, dashAt = args.length, flags, given }): Promise<void> {
    const { io } = session;
    const [names, command] = [args.slice(0, dashAt), args.slice(dashAt)];
    const profile = PROFILES.get(flags.profile);
    validate(flags, names, command);
    if (!profile) throw new KubectlError(`unknown profile: ${flags.profile}`);
    if (flags.target && !flags.quiet) {
      io.out(
        `Targeting container "${flags.target}". If you don't see processes from this container it may be because the container runtime doesn't support this feature.\n`,
      );
    }
    if (flags.profile === 'legacy')
      io.err(session.release.has('debugGeneralProfile') ? LEGACY_NOTICE : NOTICE_WHILE_DEFAULT);
    const request = { session, flags, profile, fields: containerFields(session, flags, command) };
    for (const { object } of await findTargets(session, names, { filename: flags.filename })) {
      const { pod, container } = start(request, object);
      if (container && (given('attach') ? flags.attach : flags.stdin))
        await attachToPod(session, pod, { ...flags, container });
    }
  },
});
