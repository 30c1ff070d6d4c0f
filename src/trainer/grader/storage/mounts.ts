import { posix } from 'node:path';
import * as z from 'zod';
import type { Pod } from '../../../kube/api/generated/types.ts';
import { allContainers } from '../../../kube/api/pods.ts';
import { listed } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';

interface Mount {
  /** `claim data`, or `the node's /var/log`. */
  source: string;
  path: string;
  readOnly: boolean;
  subPath: string | undefined;
}

const schema = z
  .strictObject({
    ...targetFields,
    container: z.string().optional().describe('Any main container will do, where this is absent.'),
    claim: z.string().optional(),
    hostPath: z.string().optional().describe("A path on the Pod's node, in place of a claim."),
    at: z.string(),
    readOnly: z
      .union([z.boolean(), z.literal('either')])
      .default(false)
      .describe('Set on the mount or on the volume.'),
    subPath: z.string().optional(),
  })
  .refine(({ claim, hostPath }) => (claim === undefined) !== (hostPath === undefined), 'needs a claim or a hostPath');

const tidy = (path: string): string => posix.resolve('/', path);
const access = (readOnly: boolean | undefined): string => (readOnly ? ' read-only' : '');

/** On a node, a subPath is only the rest of the path. */
function originOf(claim: string | undefined, hostPath = '', subPath?: string): Pick<Mount, 'source' | 'subPath'> {
  if (claim) return { source: `claim ${claim}`, subPath };
  return { source: `the node's ${tidy(posix.join(hostPath, subPath ?? ''))}`, subPath: undefined };
}

function mountsOf({ spec }: Pod, container: string | undefined): Mount[] {
  const containers = container ? allContainers(spec).filter(({ name }) => name === container) : spec.containers;
  return containers
    .flatMap(({ volumeMounts = [] }) => volumeMounts)
    .flatMap(({ name, mountPath, readOnly, subPath }) => {
      const { persistentVolumeClaim: claim, hostPath } = spec.volumes?.find((volume) => volume.name === name) ?? {};
      if (!claim && !hostPath) return [];
      return {
        ...originOf(claim?.claimName, hostPath?.path, subPath),
        path: tidy(mountPath),
        readOnly: Boolean(readOnly || claim?.readOnly),
      };
    });
}

function wantedMount({ claim, hostPath, at, readOnly, subPath }: z.infer<typeof schema>): Mount {
  return { ...originOf(claim, hostPath, subPath), path: tidy(at), readOnly: readOnly === true };
}

function describeMount({ source, path, readOnly, subPath }: Mount): string {
  return `${subPath ? `${subPath} of ` : ''}${source}${access(readOnly)} at ${path}`;
}

export const mounts = defineProbe({
  name: 'mounts',
  summary: 'The Pods mount a claim, or a path of their node, whatever their volume is called.',
  schema,
  wanted: (args) =>
    `${args.container ? `container ${args.container} of ` : ''}${describePods(args)} mounting ${describeMount(wantedMount(args))}`,
  observe: (args, scene) =>
    observeEveryPod(args, scene, (pod) => {
      const [wanted, found] = [wantedMount(args), mountsOf(pod, args.container)];
      const isWanted = (mount: Mount): boolean =>
        mount.source === wanted.source &&
        mount.path === wanted.path &&
        (args.readOnly === 'either' || mount.readOnly === wanted.readOnly) &&
        tidy(mount.subPath ?? '') === tidy(wanted.subPath ?? '');
      const nothing = args.claim ? 'no claim' : 'no hostPath volume';
      return {
        passed: found.some(isWanted),
        found: `mounts ${found.length > 0 ? listed(found.map(describeMount)) : nothing}`,
      };
    }),
});
