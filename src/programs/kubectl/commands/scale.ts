import type { KubeObject } from '../../../kube/api/objects.ts';
import type { WriteOptions } from '../../../kube/api/request.ts';
import { flag } from '../../command-line/flags.ts';
import { recordChange } from '../annotations.ts';
import { completeResources } from '../completion.ts';
import { KubectlError, throwAll } from '../errors.ts';
import {
  ALL_FLAGS,
  DRY_RUN_FLAGS,
  dryRunOf,
  FILE_FLAGS,
  PRINT_FLAGS,
  RECORD_FLAGS,
  SELECTOR_FLAGS,
  writeOptionsOf,
} from '../flags.ts';
import { createReport } from '../output.ts';
import { Patience } from '../patience.ts';
import { type Address, fetchObject, patchObject, type Resource } from '../resources/resource.ts';
import { failures, findResources, successes } from '../resources/select.ts';
import { defineCommand, type Session } from '../session.ts';

interface Scale extends KubeObject {
  spec?: { replicas?: number };
  status?: { replicas?: number };
}

interface Request {
  replicas: number;
  currentReplicas: number;
  resourceVersion: string;
  timeout: number;
}

function checkPreconditions({ spec, metadata }: Scale, { currentReplicas, resourceVersion }: Request): void {
  const replicas = spec?.replicas ?? 0;
  if (currentReplicas !== -1 && replicas !== currentReplicas) {
    throw new KubectlError(`Expected replicas to be ${currentReplicas}, was ${replicas}`);
  }
  if (resourceVersion && metadata.resourceVersion !== resourceVersion) {
    throw new KubectlError(`Expected resource version to be ${resourceVersion}, was ${metadata.resourceVersion}`);
  }
}

async function resize(session: Session, owner: Address, request: Request, options: WriteOptions): Promise<void> {
  const address = { ...owner, subresource: 'scale' };
  const read = (): Scale => fetchObject(session, address);
  const { replicas, timeout } = request;
  if (request.currentReplicas !== -1 || request.resourceVersion) checkPreconditions(read(), request);
  patchObject(session, address, 'merge', { spec: { replicas } }, options);
  if (timeout === 0 || options.dryRun) return;
  const isReached = await new Patience(session.io, timeout).until(() => (read().status?.replicas ?? 0) === replicas);
  if (!isReached) throw new KubectlError(`timed out waiting for "${address.name}" to be synced`);
}

/** Only in the built-in workloads does kubectl know where the count is. */
function asPrinted({ release }: Session, { type, object }: Resource, replicas: number): object {
  const isUpdated = release.has('scalePrintsNewCount') && ['', 'apps'].includes(type.group);
  return isUpdated ? { ...object, spec: { ...(object as Scale).spec, replicas } } : object;
}

export const scale = defineCommand({
  name: 'scale',
  summary: 'Set how many replicas a workload has',
  usage: '--replicas=COUNT (TYPE NAME | TYPE/NAME | -f FILENAME)',
  examples: [
    ['Run three Pods', 'kubectl scale deploy web --replicas=3'],
    ['Scale only if nobody else has', 'kubectl scale sts db --current-replicas=2 --replicas=1'],
  ],
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAGS,
    ...ALL_FLAGS,
    ...DRY_RUN_FLAGS,
    ...PRINT_FLAGS,
    ...RECORD_FLAGS,
    replicas: flag.int('The new count.', { required: true }),
    currentReplicas: flag.int('Fail unless this is the count now.', { default: -1 }),
    resourceVersion: flag.string('Fail unless the object is at this version.'),
    timeout: flag.duration('How long to wait for the new count; 0 does not wait.'),
  },
  complete: completeResources(['deployment', 'replicaset', 'replicationcontroller', 'statefulset']),
  async run(session, { args, flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun);
    if (flags.replicas < 0)
      throw new KubectlError('The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0');
    if (flags.currentReplicas < -1)
      throw new KubectlError('The --current-replicas must specify an integer of -1 or greater');
    const entries = await findResources(session, { ...flags, args });
    const resources = successes(entries);
    if (flags.resourceVersion && resources.length > 1)
      throw new KubectlError('cannot use --resource-version with multiple resources');
    if (resources.length === 0) {
      if (session.release.has('scalePlainNotFound')) throwAll(failures(entries));
      throw new KubectlError(
        ['no objects passed to scale', ...failures(entries).map(({ message }) => message)].join(' '),
      );
    }
    const options = writeOptionsOf({ fieldManager: 'kubectl' }, dryRun);
    for (const resource of resources) {
      if (dryRun !== 'client') {
        await resize(session, resource, flags, options);
        recordChange(session, flags, resource, options);
      }
      report(asPrinted(session, resource, flags.replicas), 'scaled');
    }
    throwAll(failures(entries));
  },
});
