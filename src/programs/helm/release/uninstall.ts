import type { FlagValues } from '../../command-line/flags.ts';
import type { Resource } from '../../kubectl/resources/resource.ts';
import { attempt, HelmError } from '../error.ts';
import type { HelmSession } from '../session.ts';
import type { WAIT_FLAGS } from './deploy-flags.ts';
import { deleteObject, isKept } from './objects.ts';
import { resourcesFor } from './plan.ts';
import { forgetRelease, type Release, revisionsIn, saveRelease, withStatus } from './release.ts';
import { runHooks } from './waiting.ts';

/** Gives the objects that their resource policy kept. */
export async function removeRelease(
  session: HelmSession,
  latest: Release,
  options: FlagValues<typeof WAIT_FLAGS> & { keepHistory?: boolean; description?: string },
): Promise<Resource[]> {
  const { client } = session;
  const isInstalled = latest.info.status !== 'uninstalled';
  if (!isInstalled && options.keepHistory) throw new HelmError(`the release named "${latest.name}" is already deleted`);
  const hasHooks = isInstalled && !options.noHooks;
  if (hasHooks) await runHooks(session, latest, 'pre-delete', options.timeout);
  const resources = isInstalled ? attempt(() => resourcesFor(session, latest)) : [];
  if (resources instanceof Error) {
    saveRelease(client, withStatus(latest, 'uninstalling', 'Deletion in progress (or silently failed)'));
    throw new HelmError(`failed to delete release: ${latest.name}`);
  }
  for (const resource of resources.toReversed()) if (!isKept(resource.object)) deleteObject(client, resource);
  if (hasHooks) await runHooks(session, latest, 'post-delete', options.timeout);
  if (options.keepHistory)
    saveRelease(client, withStatus(latest, 'uninstalled', options.description || 'Uninstallation complete'));
  else for (const revision of revisionsIn(client, latest.namespace, latest.name)) forgetRelease(client, revision);
  return resources.filter(({ object }) => isKept(object));
}
