import { HOUR, MINUTE, SECOND } from '../../../../base/clock.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import type { Resource } from '../../resources/resource.ts';
import { defineCommand, type Session } from '../../session.ts';
import { progressOf } from './progress.ts';
import { completeRolling, forEachTarget, hasRollouts, kindWithGroup, TARGET_FLAGS, TARGET_USAGE, type Workload } from './workloads.ts';

const FLAGS = {
  ...TARGET_FLAGS,
  revision: flag.int('Fail if the rollout is of another revision than this.'),
  timeout: flag.duration('Give up after this long, such as 60s; 0 waits without end.'),
  watch: flag.bool('Wait until the rollout is done.', { short: 'w', default: true }),
};

/** The clock jumps ahead in steps that grow; a wait that outlasts every deadline of the cluster goes on in real time. */
async function letTimePass({ io }: Session, waited: number, timeout: number): Promise<boolean> {
  if (timeout > 0 && waited >= timeout) return false;
  if (timeout <= 0 && waited >= HOUR) return io.follow(SECOND);
  const step = waited < MINUTE ? SECOND : Math.ceil(waited / 4 / SECOND) * SECOND;
  await io.sleep(timeout > 0 ? Math.min(step, timeout - waited) : step);
  return true;
}

async function follow(session: Session, resource: Resource, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const start = session.io.now();
  let shown = '';
  await session.io.settle();
  do {
    const workload = session.client.find(resource.type.key, resource) as Workload | undefined;
    if (!workload) throw new KubectlError('object has been deleted');
    const { message, done } = progressOf(workload, flags.revision);
    if (message !== shown) session.io.out(`${message}\n`);
    shown = message;
    if (done || !flags.watch) return;
  } while (await letTimePass(session, session.io.now() - start, flags.timeout));
  throw new KubectlError('timed out waiting for the condition');
}

export const status = defineCommand({
  name: 'status',
  summary: 'Wait for a rollout, and say how far it has come',
  usage: TARGET_USAGE,
  examples: [
    ['Wait at most a minute', 'kubectl rollout status deployment/web --timeout=60s'],
    ['Look once, without waiting', 'kubectl rollout status statefulset/db --watch=false'],
  ],
  flags: FLAGS,
  complete: completeRolling,
  run: (session, { args, flags }) =>
    forEachTarget(session, { ...flags, args }, (resource) => {
      if (!hasRollouts(resource)) throw new KubectlError(`no status viewer has been implemented for ${kindWithGroup(resource)}`);
      return follow(session, resource, flags);
    }),
});
