import type { Resource } from '../../kubectl/resources/resource.ts';
import { framed } from '../error.ts';
import type { HelmSession } from '../session.ts';
import type { DeployOptions } from './deploy-flags.ts';
import { marked, refuseForeign, resourcesOf, without } from './objects.ts';
import { isDeployed, type Release } from './release.ts';

type Operation = 'install' | 'upgrade' | 'rollback';

/** A new revision that has passed its checks. */
export interface Plan {
  operation: Operation;
  release: Release;
  /** The release's stored revisions, oldest first. */
  earlier: readonly Release[];
  /** The revision that the change starts from, and its objects. */
  start: Release | undefined;
  before: readonly Resource[];
  resources: readonly Resource[];
}

export function resourcesFor({ client }: HelmSession, { manifest, namespace }: Release, which = 'release'): Resource[] {
  return framed(`unable to build kubernetes objects from ${which} manifest`, () =>
    resourcesOf(client, manifest, namespace),
  );
}

function newResourcesFor(session: HelmSession, release: Release, operation: Operation): Resource[] {
  if (operation === 'upgrade') return resourcesOf(session.client, release.manifest, release.namespace);
  return resourcesFor(session, release, operation === 'install' ? 'release' : 'new release');
}

/** An upgrade starts from the last revision that worked, and so knows nothing of what a failed one has made since. */
function startOf(operation: Operation, earlier: readonly Release[]): Release | undefined {
  if (operation === 'install') return undefined;
  return (operation === 'upgrade' ? earlier.findLast(isDeployed) : undefined) ?? earlier.at(-1);
}

/** Refuses a release that could not be deployed, before anything is recorded. */
export function planFor(
  session: HelmSession,
  intent: Pick<Plan, 'operation' | 'release' | 'earlier'>,
  { takeOwnership }: DeployOptions,
): Plan {
  const { release, operation, earlier } = intent;
  const start = startOf(operation, earlier);
  const resources = newResourcesFor(session, release, operation).map((resource) => marked(resource, release));
  const before = start ? resourcesFor(session, start, 'current release') : [];
  if (!takeOwnership && operation !== 'rollback') {
    framed(`unable to continue with ${operation === 'install' ? operation : 'update'}`, () => {
      for (const resource of without(resources, before)) refuseForeign(session.client, resource, release);
    });
  }
  return { ...intent, start, before, resources };
}
