import { HelmError } from '../error.ts';
import type { HelmSession } from '../session.ts';
import { deploy } from './deploy.ts';
import type { DeployOptions } from './deploy-flags.ts';
import { planFor } from './plan.ts';
import type { Release } from './release.ts';

/** The new revision that repeats an earlier one; for 0, the one before the latest. */
export function rollbackOf(session: HelmSession, earlier: readonly Release[], wanted: number): Release {
  const latest = earlier.at(-1);
  if (!latest) throw new HelmError('release: not found');
  const revision = wanted || latest.version - 1;
  const target = earlier.find(({ version }) => version === revision);
  if (!target) throw new HelmError(`release has no ${revision} version`);
  const info = {
    ...target.info,
    last_deployed: new Date(session.io.now()).toISOString(),
    description: `Rollback to ${revision}`,
  };
  return { ...target, info, version: latest.version + 1 };
}

export async function rollBack(
  session: HelmSession,
  earlier: readonly Release[],
  revision: number,
  options: DeployOptions,
): Promise<void> {
  const release = rollbackOf(session, earlier, revision);
  await deploy(session, planFor(session, { operation: 'rollback', release, earlier }, options), options);
}
