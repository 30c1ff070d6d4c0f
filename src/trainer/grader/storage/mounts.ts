import { posix } from 'node:path';
import * as z from 'zod';
import type { Pod } from '../../../kube/api/generated/types.ts';
import { allContainers } from '../../../kube/api/pods.ts';
import { listed } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';

interface ClaimMount {
  claim: string;
  path: string;
  readOnly: boolean;
  subPath: string | undefined;
}

const tidy = (path: string): string => posix.resolve('/', path);
const access = (readOnly: boolean | undefined): string => (readOnly ? ' read-only' : '');

function claimMountsOf({ spec }: Pod, container: string | undefined): ClaimMount[] {
  const containers = container ? allContainers(spec).filter(({ name }) => name === container) : spec.containers;
  return containers
    .flatMap(({ volumeMounts = [] }) => volumeMounts)
    .flatMap(({ name, mountPath, readOnly, subPath }) => {
      const source = spec.volumes?.find((volume) => volume.name === name)?.persistentVolumeClaim;
      if (!source) return [];
      return {
        claim: source.claimName,
        path: tidy(mountPath),
        readOnly: Boolean(readOnly || source.readOnly),
        subPath,
      };
    });
}

function describeMount({ claim, path, readOnly, subPath }: ClaimMount): string {
  return `${subPath ? `${subPath} of ` : ''}claim ${claim}${access(readOnly)} at ${path}`;
}

export const mounts = defineProbe({
  name: 'mounts',
  summary: 'The Pods mount a claim at a path, whatever their volume is called.',
  schema: z.strictObject({
    ...targetFields,
    container: z.string().optional().describe('Any main container will do, where this is absent.'),
    claim: z.string(),
    at: z.string(),
    readOnly: z.boolean().default(false).describe('Set on the mount or on the volume.'),
    subPath: z.string().optional(),
  }),
  wanted: ({ container, claim, at, readOnly, subPath, ...target }) =>
    `${container ? `container ${container} of ` : ''}${describePods(target)} mounting ${describeMount({ claim, path: at, readOnly, subPath })}`,
  observe: ({ container, claim, at, readOnly, subPath = '', ...target }, scene) =>
    observeEveryPod(target, scene, (pod) => {
      const found = claimMountsOf(pod, container);
      const isWanted = (mount: ClaimMount): boolean =>
        mount.claim === claim &&
        mount.path === tidy(at) &&
        mount.readOnly === readOnly &&
        tidy(mount.subPath ?? '') === tidy(subPath);
      return {
        passed: found.some(isWanted),
        found: `mounts ${found.length > 0 ? listed(found.map(describeMount)) : 'no claim'}`,
      };
    }),
});
