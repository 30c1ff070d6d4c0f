import { MINUTE } from '../../../../base/clock.ts';
import type { ContainerState, Pod } from '../../../../kube/api/generated/types.ts';
import { allContainerStatuses, isPodFinished } from '../../../../kube/api/pods.ts';
import { completeNames } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { Patience } from '../../patience.ts';
import { defineCommand, type Session } from '../../session.ts';
import { overStream } from './exec.ts';
import {
  CONTAINER_FLAGS,
  DETACH_FLAGS,
  defaultContainer,
  findContainer,
  findTargets,
  notValidMessage,
  openStream,
  podsOf,
  podTimeoutFlags,
  STREAM_FLAGS,
  usableTty,
} from './pods.ts';

export interface AttachOptions {
  /** The default one where it is empty. */
  container?: string;
  stdin: boolean;
  tty: boolean;
  quiet: boolean;
  /** How long the container may take to start; a minute by default. */
  timeout?: number;
}

function stateOf({ status }: Pod, container: string): ContainerState | undefined {
  const statuses = [...allContainerStatuses(status), ...(status.ephemeralContainerStatuses ?? [])];
  const found = statuses.find(({ name }) => name === container);
  return found?.state?.waiting ? found.lastState : found?.state;
}

function resumeHint({ release, client }: Session, { metadata, spec }: Pod, container: string): string {
  const attach = `kubectl attach ${metadata.name} -c ${container}`;
  if (!release.has('resumeHintHasNamespace')) {
    const comesBack = client.find('pods', metadata)?.spec.restartPolicy === 'Always';
    return comesBack ? `Session ended, resume using '${attach} -i -t' command when the pod is running\n` : '';
  }
  const command = `'${attach} -n ${metadata.namespace} -i -t'`;
  return spec.ephemeralContainers?.some(({ name }) => name === container)
    ? `Session ended, the ephemeral container will not be restarted but may be reattached using ${command} if it is still running\n`
    : `Session ended, resume using ${command} command\n`;
}

async function join(session: Session, pod: Pod, options: AttachOptions): Promise<number> {
  const { io, context, release } = session;
  const { name } = pod.metadata;
  const container = options.container || defaultContainer(session, pod, options.quiet);
  const spec = findContainer(pod, container);
  if (!spec) {
    const problem = release.has('wrongContainerListsNames')
      ? notValidMessage(session, pod, container)
      : `container ${container} not found in pod ${name}`;
    throw new KubectlError(`cannot attach to the container: ${problem}`);
  }
  if (options.tty && !spec.tty && !options.quiet) {
    io.err(`error: Unable to use a TTY - container ${container} did not allocate one\n`);
  }
  const stdin = options.stdin && spec.stdin === true;
  const tty = usableTty(session, { stdin, tty: options.tty && spec.tty === true });
  openStream(session, pod, 'attach');
  if (!options.quiet) {
    io.err(
      'All commands and output from this session will be recorded in container logs, including credentials and sensitive information passed through the command prompt.\n',
    );
    io.err("If you don't see a command prompt, try pressing enter.\n");
  }
  const status = await overStream(() => context.agent.attach(pod, container, io, { stdin, tty }));
  await io.settle();
  if (tty && !options.quiet) io.out(resumeHint(session, pod, container));
  return status;
}

/** Waits for a new container and joins it. Of one that has ended already, it prints the log. Gives its exit status. */
export async function attachToPod(session: Session, { metadata, spec }: Pod, options: AttachOptions): Promise<number> {
  const { io, client, context } = session;
  const container = options.container || (spec.containers[0]?.name ?? '');
  const state = (): ContainerState => stateOf(client.get('pods', metadata), container) ?? {};
  await new Patience(io, options.timeout ?? MINUTE).until(() => Boolean(state().running ?? state().terminated));
  const pod = client.get('pods', metadata);
  const { running, terminated } = state();
  if (running) return join(session, pod, { ...options, container });
  if (!terminated) throw new KubectlError('timed out waiting for the condition');
  openStream(session, pod, 'log');
  for (const { text } of context.agent.logs(pod, container).read().lines) io.out(text);
  return terminated.exitCode;
}

export const attach = defineCommand({
  name: 'attach',
  summary: "Join a container's main process",
  usage: '(POD | TYPE/NAME) -c CONTAINER',
  examples: [['Go back to the shell of a Pod that was run with -it', 'kubectl attach box -it']],
  flags: { ...CONTAINER_FLAGS, ...STREAM_FLAGS, ...DETACH_FLAGS, ...podTimeoutFlags(MINUTE) },
  complete: completeNames('pods'),
  async run(session, { args, flags }): Promise<void> {
    if (args.length > 2) {
      throw new KubectlError(
        `expected POD, TYPE/NAME, or TYPE NAME, (at most 2 arguments) saw ${args.length}: [${args.join(' ')}]`,
      );
    }
    const [target] = args.length > 0 ? await findTargets(session, [args.join('/')]) : [];
    if (!target) throw new KubectlError('at least 1 argument is required for attach');
    const [pod] = await podsOf(session, target.object, flags.podRunningTimeout, 'cannot attach to');
    if (isPodFinished(pod)) {
      throw new KubectlError(`cannot attach a container in a completed pod; current phase is ${pod.status.phase}`);
    }
    await join(session, pod, flags);
  },
});
