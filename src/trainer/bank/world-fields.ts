import * as z from 'zod';
import { ADDON_NAMES } from '../../world/addons/index.ts';
import { type ClusterLayout, FIRST_HOST, HOST_ROLES } from '../../world/layout.ts';

const LONGEST_GRACE = 900;

const version = z.string().regex(/^v\d+\.\d+\.\d+$/, 'must be like v1.33.5');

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
