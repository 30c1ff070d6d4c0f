import * as z from 'zod';
import { Client } from '../../../kube/api/client.ts';
import { attempt } from '../../../programs/kubectl/errors.ts';
import { globalFlagsWith } from '../../../programs/kubectl/global-flags.ts';
import { resolveEndpoint } from '../../../programs/kubectl/kubeconfig/endpoint.ts';
import { mergeKubeconfigs } from '../../../programs/kubectl/kubeconfig/loader.ts';
import { clauses } from '../../wording.ts';
import { describeFile, fileFields, requireFile } from '../files/machine-file.ts';
import { machineOf } from '../hosts/machine.ts';
import { defineProbe, Missing, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeUser } from './access-text.ts';

const schema = z.strictObject({
  ...fileFields,
  context: z.string().optional().describe('The current one where absent.'),
  user: z.string().describe('Whom the API server takes it for.'),
  groups: oneOrMore(z.string()).default([]),
  namespace: z.string().optional(),
});

interface Identity {
  user: string | undefined;
  groups?: readonly string[] | undefined;
  namespace?: string | undefined;
}

function describeIdentity({ user = 'nobody', groups, namespace }: Identity): string {
  return clauses(`as ${describeUser(user, groups)}`, namespace && `in namespace ${namespace}`);
}

/** Asks the API server as `kubectl auth whoami` does, which stores nothing. */
function signIn(args: z.infer<typeof schema>, scene: Scene): Identity {
  const machine = machineOf(args, scene);
  const { files } = machine;
  const config = mergeKubeconfigs(files, [args.path]);
  const { server, credentials, namespace } = resolveEndpoint(config, globalFlagsWith({ context: args.context ?? '' }), {
    env: {},
    files,
  });
  const client = new Client(scene.world.controlPlane.connect(server, credentials, machine));
  const { userInfo } = client.create('selfsubjectreviews.authentication.k8s.io', { metadata: {} }).status;
  return { user: userInfo?.username, groups: userInfo?.groups, namespace };
}

export const kubeconfig = defineProbe({
  name: 'kubeconfig',
  summary: 'A kubeconfig reaches the API server, and is taken for a user.',
  schema,
  wanted: (args) =>
    `${args.context ? `context ${args.context}` : 'the current context'} of ${describeFile(args)} signing in ${describeIdentity(args)}`,
  observe(args, scene) {
    requireFile(args, scene);
    const found = attempt(() => signIn(args, scene));
    if (found instanceof Error) throw new Missing(`using it fails: ${found.message}`);
    const hasGroups = args.groups.every((group) => found.groups?.includes(group));
    const passed = found.user === args.user && hasGroups && (args.namespace ?? found.namespace) === found.namespace;
    return { passed, found: `it signs in ${describeIdentity(found)}` };
  },
});
