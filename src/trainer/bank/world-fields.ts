import * as z from 'zod';
import { isPublished, minorNumber, RELEASES, type Release } from '../../releases/index.ts';
import { ADDON_NAMES } from '../../world/addons/index.ts';
import { type ClusterLayout, FIRST_HOST, HOST_ROLES, planHosts } from '../../world/layout.ts';
import { FieldError } from './field-error.ts';

const LONGEST_GRACE = 900;
/** How many minor releases a kubelet may be behind the API server. */
const KUBELET_SKEW = 3;

const version = z
  .string()
  .regex(/^v\d+\.\d+\.\d+$/, 'must be like v__k8s.previousVersion__ or v1.34.3')
  .refine((text) => isPublished(text), `must be from ${RELEASES[0]?.minor} to ${RELEASES.at(-1)?.minor}`);

const layout: z.ZodType<ClusterLayout> = z.strictObject({
  version: version.optional(),
  hosts: z
    .record(z.string(), z.strictObject({ role: z.enum(HOST_ROLES), version: version.optional() }))
    .optional()
    .describe('More hosts, or other roles for controlplane, worker-1 and worker-2.'),
  cni: z.boolean().optional().describe('False leaves the nodes NotReady until a network plugin is installed.'),
  controlPlaneEndpoint: z.boolean().optional().describe('The stable endpoint that a second control plane needs.'),
});

const addon = z.string().refine((name) => ADDON_NAMES.includes(name), `must be one of ${ADDON_NAMES.join(', ')}`);

/** The fields of a question that say in which world it is set. */
export const worldFields = {
  addons: z.array(addon).default([]).describe('What it needs beyond a bare kubeadm cluster.'),
  host: z.string().default(FIRST_HOST).describe('Where the work starts.'),
  cluster: layout.optional().describe('How the hosts differ from the standard cluster.'),
  grace: z.int().positive().max(LONGEST_GRACE).optional().describe('Seconds that pass before the final grading.'),
};

/** A version that is spelled out falls behind as the standard cluster moves on. Throws a FieldError once it is too far. */
export function requireSupportedSkew(cluster: ClusterLayout, release: Release): void {
  const plans = planHosts(cluster, release);
  const server = plans.find(({ role }) => role === 'control-plane')?.version ?? '';
  const behind = plans.find(
    ({ role, version }) => role === 'worker' && minorNumber(server) - minorNumber(version) > KUBELET_SKEW,
  );
  if (!behind) return;
  throw new FieldError(
    ['cluster', 'hosts', behind.hostname, 'version'],
    `${behind.version} is too old for a control plane of ${server}; write v__k8s.previousVersion__, or give the cluster a version too`,
  );
}
