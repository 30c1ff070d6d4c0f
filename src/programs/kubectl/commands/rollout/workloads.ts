import type { DaemonSet, Deployment, StatefulSet } from '../../../../kube/api/generated/types.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { FILE_FLAGS, SELECTOR_FLAGS } from '../../flags.ts';
import type { Resource } from '../../resources/resource.ts';
import { findResources, type Selection, visitEach } from '../../resources/select.ts';
import { namesFiles } from '../../resources/sources.ts';
import type { Session } from '../../session.ts';

export type Workload = Deployment | DaemonSet | StatefulSet;

export const TARGET_FLAGS = { ...FILE_FLAGS, ...SELECTOR_FLAGS };
export const TARGET_USAGE = '(TYPE NAME | TYPE/NAME | TYPE [-l SELECTOR])';

const ROLLING_TYPES = ['daemonset', 'deployment', 'statefulset'];

export const completeRolling = completeResources(ROLLING_TYPES);

export function hasRollouts(resource: Resource): resource is Resource<Workload> {
  return resource.type.group === 'apps' && ROLLING_TYPES.includes(resource.type.singular);
}

export function isDeployment(workload: Workload): workload is Deployment {
  return workload.kind === 'Deployment';
}

/** Such as `Job.batch`. */
export function kindWithGroup({ type }: Resource): string {
  return type.kind + (type.group && `.${type.group}`);
}

/** A type alone means all of its objects. False where there were none. */
export async function forEachTarget(
  session: Session,
  selection: Selection,
  action: (resource: Resource) => unknown,
): Promise<boolean> {
  if (selection.args.length === 0 && !namesFiles(selection)) throw new KubectlError('required resource not specified');
  const entries = await findResources(session, { ...selection, listsTypes: true });
  await visitEach(entries, action);
  return entries.length > 0;
}
