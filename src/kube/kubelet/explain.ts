import { formatDuration } from '../../base/duration.ts';
import type { Finding } from '../api/node-agent.ts';
import type { ContainerWorker } from './pod/container-worker.ts';
import type { PodWorker } from './pod/pod-worker.ts';
import type { ContainerRun, Exit } from './runtime/container-run.ts';
import { isTooLittleMemory } from './runtime/out-of-memory.ts';

const TOO_LITTLE_MEMORY =
  'Its memory limit is too low for any container to start. Mi means mebibytes; m means thousandths of a byte.';

function causeOfExit(worker: ContainerWorker, { launch, startedAt }: ContainerRun, exit: Exit): string {
  if (exit.reason === 'OOMKilled') {
    return `It was killed for using more memory than its limit of ${launch.spec.resources?.limits?.memory}.`;
  }
  if (exit.reason === 'StartError' && isTooLittleMemory(launch.spec)) return TOO_LITTLE_MEMORY;
  if (exit.reason === 'StartError') {
    return launch.disk.mountProblem()
      ? 'A volume is mounted over a file. To mount one file of a volume, use subPath.'
      : `The image has no program named ${JSON.stringify(launch.argv[0])} that may be run.`;
  }
  if (worker.killedFor) return `The kubelet killed it. ${worker.killedFor}`;
  const when = exit.time === startedAt ? 'at once' : `after ${formatDuration(exit.time - startedAt)}`;
  const command = launch.argv.join(' ').replace(/\s+/g, ' ').trim();
  const ended = `Its command (${command}) ended ${when} with status ${exit.code}.`;
  if (exit.code === 0) return `${ended} With restartPolicy Always, even a command that succeeds is started again.`;
  const lastWords = launch.log.tail(1).trim();
  return lastWords ? `${ended} The last line of its log is: ${lastWords}` : `${ended} It logged nothing.`;
}

function whileRunning(worker: ContainerWorker): Omit<Finding, 'container'> | undefined {
  const { health, previous, role } = worker;
  if (worker.running()?.isStopping) {
    const explanation = 'It was told to stop and has not done so. It is killed when its grace period ends.';
    return { reason: 'Killing', explanation: [worker.killedFor, explanation].filter(Boolean).join(' ') };
  }
  if (role === 'init')
    return { reason: 'PodInitializing', explanation: 'The containers after it wait until it succeeds.' };
  if (!health) return { reason: 'PostStartHook', explanation: 'Its postStart hook has not ended.' };
  if (health.failure) {
    const { kind, detail, probe, errored } = health.failure;
    if (errored) {
      const explanation = `Its ${kind.toLowerCase()} probe cannot be tried (${detail.trim()}), so it neither passes nor fails.`;
      return { reason: 'Unhealthy', explanation };
    }
    const effect =
      kind === 'Readiness'
        ? 'While it is not ready, it gets no traffic from Services.'
        : `After ${probe.failureThreshold} failures in a row it is restarted.`;
    return { reason: 'Unhealthy', explanation: `Its ${kind.toLowerCase()} probe fails (${detail.trim()}). ${effect}` };
  }
  if (!health.ready) {
    const probe = health.started ? 'readiness' : 'startup';
    return { reason: 'NotReady', explanation: `Its ${probe} probe has not passed yet.` };
  }
  if (!previous?.exit) return undefined;
  return {
    reason: 'Restarted',
    explanation: `It runs again after a restart. ${causeOfExit(worker, previous, previous.exit)}`,
  };
}

function findingFor(worker: ContainerWorker, now: number): Omit<Finding, 'container'> | undefined {
  const { waiting, current } = worker;
  const { reason = '', explanation, message } = waiting ?? {};
  if (waiting && reason !== 'CrashLoopBackOff') {
    return { reason, explanation: explanation ?? `It cannot be created: ${message}.` };
  }
  if (!current) return undefined;
  const { exit } = current;
  if (!exit) return whileRunning(worker);
  const cause = causeOfExit(worker, current, exit);
  if (worker.isFinished()) return exit.code === 0 ? undefined : { reason: exit.reason, explanation: cause };
  const wait = formatDuration(Math.ceil(Math.max(worker.restartAt - now, 0) / 1000) * 1000);
  return { reason: reason || exit.reason, explanation: `${cause}\nThe next start is in ${wait}.` };
}

export function explainPod(worker: PodWorker): Finding[] {
  const { failure, mountProblems, surroundings } = worker;
  if (failure) return [{ reason: failure.reason, explanation: `The kubelet failed the Pod: ${failure.message}.` }];
  if (mountProblems.length > 0) {
    const explain = (problem: string): string => `No container starts until every volume is mounted. ${problem}.`;
    return mountProblems.map((problem) => ({ reason: 'FailedMount', explanation: explain(problem) }));
  }
  if (!worker.address && worker.isStarved())
    return [{ reason: 'FailedCreatePodSandBox', explanation: TOO_LITTLE_MEMORY }];
  if (!worker.address) return [{ reason: 'ContainerCreating', explanation: 'Its node has no Pod network.' }];
  if (worker.outcome() === 'Succeeded') return [];
  return worker.withRole('init', 'sidecar', 'main').flatMap((container) => {
    const finding = findingFor(container, surroundings.clock.now());
    return finding ? [{ container: container.spec.name, ...finding }] : [];
  });
}
