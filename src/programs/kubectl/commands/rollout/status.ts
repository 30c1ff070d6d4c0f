import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { nothingFound } from '../../output.ts';
import { Patience } from '../../patience.ts';
import type { Resource } from '../../resources/resource.ts';
import { defineCommand, type Session } from '../../session.ts';
import { progressOf } from './progress.ts';
import {
  completeRolling,
  forEachTarget,
  hasRollouts,
  kindWithGroup,
  TARGET_FLAGS,
  TARGET_USAGE,
  type Workload,
} from './workloads.ts';

const FLAGS = {
  ...TARGET_FLAGS,
  revision: flag.int('Fail if the rollout is of another revision than this.'),
  timeout: flag.duration('Give up after this long, such as 60s; 0 waits without end.'),
  watch: flag.bool('Wait until the rollout is done.', { short: 'w', default: true }),
};

async function follow(session: Session, resource: Resource, flags: FlagValues<typeof FLAGS>): Promise<void> {
  let shown = '';
  const isOver = (): boolean => {
    const workload = session.client.find(resource.type.key, resource) as Workload | undefined;
    if (!workload) throw new KubectlError('object has been deleted');
    const { message, done } = progressOf(workload, flags.revision);
    if (message !== shown) session.io.out(`${message}\n`);
    shown = message;
    return done || !flags.watch;
  };
  const patience = new Patience(session.io, flags.timeout > 0 ? flags.timeout : undefined, session.context.view);
  if (!(await patience.until(isOver))) throw new KubectlError('timed out waiting for the condition');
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
  async run(session, { args, flags }): Promise<void> {
    const foundAny = await forEachTarget(session, { ...flags, args }, (resource) => {
      if (!hasRollouts(resource))
        throw new KubectlError(`no status viewer has been implemented for ${kindWithGroup(resource)}`);
      return follow(session, resource, flags);
    });
    if (!foundAny) session.io.err(nothingFound(session, true));
  },
});
