import { SECOND } from '../../../../base/clock.ts';
import { ApiError, isApiError } from '../../../../kube/api/errors.ts';
import type { Pod } from '../../../../kube/api/generated/types.ts';
import { everyContainer } from '../../../../kube/api/pods.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { completeNames } from '../../completion.ts';
import { attempt, checkRules, KubectlError } from '../../errors.ts';
import { SELECTOR_FLAGS } from '../../flags.ts';
import { nothingFound } from '../../output.ts';
import { Patience } from '../../patience.ts';
import { defineCommand, type Session } from '../../session.ts';
import { type LogSource, printLogs } from './log-printer.ts';
import {
  CONTAINER_FLAGS,
  defaultContainer,
  findContainer,
  findTargets,
  notValidMessage,
  openStream,
  podsOf,
  podTimeoutFlags,
} from './pods.ts';

const USAGE = '[-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]';
const SELECTOR_TAIL = 10;
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

const FLAGS = {
  ...CONTAINER_FLAGS,
  ...SELECTOR_FLAGS,
  ...podTimeoutFlags(20 * SECOND),
  allContainers: flag.bool('Show every container of the Pod.'),
  allPods: flag.bool('Show every Pod of the workload, with prefixes.'),
  follow: flag.bool('Keep printing new lines.', { short: 'f' }),
  previous: flag.bool('Show the run before the last restart.', { short: 'p' }),
  prefix: flag.bool('Start each line with its Pod and container.'),
  timestamps: flag.bool('Start each line with its time.'),
  tail: flag.int('Only this many of the last lines; with a selector, 10 by default.', { default: -1 }),
  since: flag.duration('Only lines younger than this, such as 5m.'),
  sinceTime: flag.string('Only lines from this RFC 3339 time on.'),
  limitBytes: flag.int('Stop after this many bytes of each log.'),
  maxLogRequests: flag.int('How many logs may be followed at once.', { default: 5 }),
  ignoreErrors: flag.bool('Go on to the next log after one that cannot be had.'),
  insecureSkipTlsVerifyBackend: flag.withoutEffect('bool', "Do not check the kubelet's certificate."),
};

type LogFlags = FlagValues<typeof FLAGS>;

function validate(session: Session, args: readonly string[], flags: LogFlags): void {
  if (args.length > 2 || (args.length === 0 && !flags.selector)) {
    throw session.usageError(`expected 'logs ${USAGE}'.\nPOD or TYPE/NAME is a required argument for the logs command`);
  }
  if (args.length === 1 && flags.selector) throw session.usageError('only a selector (-l) or a POD name is allowed');
  checkRules([
    [
      flags.sinceTime && !RFC_3339.test(flags.sinceTime),
      `parsing time "${flags.sinceTime}" as "2006-01-02T15:04:05Z07:00": cannot parse "${flags.sinceTime}" as "2006"`,
    ],
    [flags.sinceTime && flags.since, 'at most one of `sinceTime` or `sinceSeconds` may be specified'],
    [
      flags.allContainers && (flags.container || args[1]),
      `--all-containers=true should not be specified with container name ${args[1] ?? flags.container}`,
    ],
    [flags.container && args[1], 'only one of -c or an inline [CONTAINER] arg is allowed'],
    [flags.limitBytes < 0, '--limit-bytes must be greater than 0'],
    [flags.since < 0, '--since must be greater than 0'],
    [flags.tail < -1, '--tail must be greater than or equal to -1'],
  ]);
}

async function selectPods(session: Session, name: string | undefined, flags: LogFlags): Promise<readonly Pod[]> {
  const { client, namespace, io } = session;
  if (name === undefined) return client.list('pods', namespace, { labelSelector: flags.selector });
  const [target] = await findTargets(session, [name]).catch((error: unknown) => {
    if (!isApiError(error, 'NotFound')) throw error;
    throw new KubectlError(`error from server (NotFound): ${error.message} in namespace "${namespace}"`);
  });
  const pods = target ? await podsOf(session, target.object, flags.podRunningTimeout, 'cannot get the logs from') : [];
  if (flags.allPods) return pods;
  if (pods.length > 1) io.err(`Found ${pods.length} pods, using pod/${pods[0]?.metadata.name}\n`);
  return pods.slice(0, 1);
}

function containersOf(session: Session, pod: Pod, named: string, flags: LogFlags): string[] {
  if (flags.allContainers) return everyContainer(pod.spec).map(({ name }) => name);
  if (!named) return [defaultContainer(session, pod, false)];
  if (findContainer(pod, named)) return [named];
  throw new KubectlError(notValidMessage(session, pod, named));
}

/** A Pod that has no node yet has an empty log. */
function openLog(session: Session, pod: Pod, container: string, flags: LogFlags): LogSource[] {
  const log = attempt(() => {
    openStream(session, pod, 'log');
    return pod.spec.nodeName ? session.context.agent.logs(pod, container, flags) : undefined;
  });
  if (log instanceof Error && !flags.ignoreErrors) throw log;
  if (log instanceof Error) session.io.out(`error: ${log.message}\n`);
  const prefix = flags.prefix || flags.allPods ? `[pod/${pod.metadata.name}/${container}] ` : '';
  return log && !(log instanceof Error) ? [{ log, prefix }] : [];
}

/** Asks again each second while the server refuses, as it does until the container has started. */
async function openOnceStarted(session: Session, pod: Pod, container: string, flags: LogFlags): Promise<LogSource[]> {
  const patience = new Patience(session.io, flags.podRunningTimeout);
  do {
    const sources = attempt(() => openLog(session, session.client.get('pods', pod.metadata), container, flags));
    if (!(sources instanceof Error)) return sources;
    if (!(sources instanceof ApiError)) throw sources;
    session.io.err(`${sources.message}\n`);
  } while (await patience.pause(SECOND));
  throw new KubectlError('context deadline exceeded');
}

export const logs = defineCommand({
  name: 'logs',
  summary: 'Print what a container has written',
  usage: USAGE,
  examples: [
    ['Show the last lines of one container', 'kubectl logs web -c proxy --tail=20'],
    ['See why a container crashed', 'kubectl logs web --previous'],
    ['Follow all Pods with a label', 'kubectl logs -f -l app=web --prefix'],
  ],
  flags: FLAGS,
  complete: completeNames('pods'),
  async run(session, { args, flags, given }): Promise<void> {
    const { io } = session;
    validate(session, args, flags);
    const pods = await selectPods(session, args[0], flags);
    if (pods.length === 0) io.err(nothingFound(session, true));
    const wanted = pods.flatMap((pod) =>
      containersOf(session, pod, args[1] ?? flags.container, flags).map((container) => ({ pod, container })),
    );
    if (flags.follow && wanted.length > Math.max(flags.maxLogRequests, 1)) {
      throw new KubectlError(
        `you are attempting to follow ${wanted.length} log streams, but maximum allowed concurrency is ${flags.maxLogRequests}, use --max-log-requests to increase the limit`,
      );
    }
    const since = flags.since ? io.now() - flags.since : Date.parse(flags.sinceTime) || 0;
    const view = { ...flags, since, tail: flags.selector && !given('tail') ? SELECTOR_TAIL : flags.tail };
    const open = flags.follow && session.release.has('logsFollowWaits') ? openOnceStarted : openLog;
    // Logs that are not followed come one after another, so those before a failure are still printed.
    for (const batch of flags.follow ? [wanted] : wanted.map((each) => [each])) {
      const sources: LogSource[] = [];
      for (const { pod, container } of batch) sources.push(...(await open(session, pod, container, flags)));
      await printLogs(io, sources, view);
    }
  },
});
