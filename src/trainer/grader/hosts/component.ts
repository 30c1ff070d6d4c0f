import * as z from 'zod';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { isPodReady } from '../../../kube/api/pods.ts';
import { readFlags } from '../../../kube/kubelet/service/flags.ts';
import type { Machine } from '../../../machine/machine.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore, scalarText } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { hostField, machineOf, onHost, unlessAmiss } from './machine.ts';

const schema = z.strictObject({
  name: oneOrMore(z.enum(['etcd', 'kube-apiserver', 'kube-scheduler', 'kube-controller-manager'])),
  host: hostField,
  version: z.string().optional().describe('The tag of its image.'),
  flags: z.record(z.string(), scalarText).default({}).describe('By their names, without the dashes.'),
});

type Args = z.infer<typeof schema>;

function settingsProblem({ pod, image, name }: RuntimeContainer, { version, flags }: Args): string | undefined {
  if (version && !image.endsWith(`:${version}`)) return `runs ${image}`;
  const { command = [], args = [] } = pod.spec.containers.find((container) => container.name === name) ?? {};
  const given = readFlags([...command.slice(1), ...args]).flags;
  const [flag] = Object.entries(flags).find(([each, value]) => given.get(each) !== value) ?? [];
  return flag && (given.has(flag) ? `runs with --${flag}=${given.get(flag)}` : `runs without --${flag}`);
}

/** A mirror Pod says little while the API server is down, so the node's runtime is asked first. */
function problemOf(
  name: Args['name'][number],
  machine: Machine,
  args: Args,
  { world, view }: Scene,
): string | undefined {
  const container = world.agent
    .containersOn(machine.hostname)
    .find((each) => each.name === name && each.exitCode === undefined);
  if (!container) return 'is not running';
  if (!world.controlPlane.worksOn(machine, name)) return 'runs, but cannot do its work';
  const mirror = view.get('pods', container.pod.metadata);
  return mirror && isPodReady(mirror) ? settingsProblem(container, args) : 'runs, but its Pod is not ready';
}

export const component = defineProbe({
  name: 'component',
  summary: "A machine's control-plane components do their work, at a version and with some flags.",
  schema,
  wanted: ({ name, host, version, flags }) =>
    clauses(
      `${listed(name)} working${onHost(host)}`,
      version && `at ${version}`,
      ...Object.entries(flags).map(([flag, value]) => `with --${flag}=${value}`),
    ),
  observe(args, scene) {
    const machine = machineOf(args, scene);
    return unlessAmiss(
      args.name.map((name) => {
        const problem = problemOf(name, machine, args, scene);
        return problem && `${name} ${problem}`;
      }),
    );
  },
});
