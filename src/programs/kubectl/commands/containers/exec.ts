import { MINUTE } from '../../../../base/clock.ts';
import { ApiError } from '../../../../kube/api/errors.ts';
import type { Pod } from '../../../../kube/api/generated/types.ts';
import { isPodFinished } from '../../../../kube/api/pods.ts';
import { completeNames } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { FILE_FLAGS } from '../../flags.ts';
import { defineCommand, type Session } from '../../session.ts';
import {
  CONTAINER_FLAGS,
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

/** The container in which a command may run, once all that would refuse it has been asked. */
export function execContainer(session: Session, pod: Pod, named: string, quiet: boolean): string {
  if (isPodFinished(pod)) {
    throw new KubectlError(`cannot exec into a container in a completed pod; current phase is ${pod.status.phase}`);
  }
  const container = named || defaultContainer(session, pod, quiet);
  const problem = findContainer(pod, container) ? undefined : notValidMessage(session, pod, container);
  // An earlier kubectl leaves it to the server.
  if (problem && session.release.has('wrongContainerListsNames')) throw new KubectlError(problem);
  openStream(session, pod, 'exec');
  if (problem) throw new ApiError('BadRequest', problem);
  return container;
}

/** The kubelet's refusals come over the stream, so kubectl does not frame them as the server's. */
export async function overStream<T>(action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw error instanceof ApiError && error.reason === 'InternalError' ? new KubectlError(error.message) : error;
  }
}

export const exec = defineCommand({
  name: 'exec',
  summary: 'Run a command in a container',
  usage: '(POD | TYPE/NAME) [-c CONTAINER] [flags] -- COMMAND [args...]',
  examples: [
    ['Show the environment of a Pod', 'kubectl exec web -- env'],
    ['Open a shell in one of its containers', 'kubectl exec -it web -c proxy -- sh'],
  ],
  flags: { ...CONTAINER_FLAGS, ...STREAM_FLAGS, ...podTimeoutFlags(MINUTE), filename: FILE_FLAGS.filename },
  complete: completeNames('pods'),
  async run(session, { args, dashAt, flags }): Promise<number> {
    const { io, context } = session;
    const names = args.slice(0, Math.min(dashAt ?? 1, 1));
    const command = args.slice(dashAt ?? args.length);
    if (dashAt === undefined ? args.length > 1 : dashAt > 1 && session.release.has('execRefusesExtraWords')) {
      throw session.usageError('exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead');
    }
    if (names.length + flags.filename.length === 0)
      throw new KubectlError('pod, type/name or --filename must be specified');
    if (command.length === 0) throw new KubectlError('you must specify at least one command for the container');
    const [target, another] = await findTargets(session, names, { filename: flags.filename });
    if (!target || another) throw new KubectlError('cannot exec into multiple objects at a time');
    const [pod] = await podsOf(session, target.object, flags.podRunningTimeout, 'cannot attach to');
    const container = execContainer(session, pod, flags.container, flags.quiet);
    const streams = { stdin: flags.stdin, tty: usableTty(session, flags) };
    const status = await overStream(() => context.agent.exec(pod, container, command, io, streams));
    if (status !== 0) io.err(`command terminated with exit code ${status}\n`);
    return status;
  },
});
