import * as z from 'zod';
import { getKey } from '../../../base/json.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { isPodReady } from '../../../kube/api/pods.ts';
import { readFlags } from '../../../kube/kubelet/service/flags.ts';
import type { Machine } from '../../../machine/machine.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore, scalarText } from '../probe.ts';
import type { Scene, Snapshot } from '../scene.ts';
import { hostField, machineOf, onHost, problemsOfEach, unlessAmiss } from './machine.ts';

const KLOG_HEADER = /^[IWEF]\d{4} [^\]]*\] /;
const LONGEST_LOG_LINE = 100;
const TRUTH_SPELLINGS: Record<string, string[]> = {
  true: ['true', 'True', 'TRUE', 't', 'T', '1'],
  false: ['false', 'False', 'FALSE', 'f', 'F', '0'],
};

const schema = z.strictObject({
  name: oneOrMore(z.enum(['etcd', 'kube-apiserver', 'kube-scheduler', 'kube-controller-manager'])),
  host: hostField,
  version: z.string().optional().describe('The tag of its image.'),
  flags: z.record(z.string(), scalarText).default({}).describe('By their names, without the dashes.'),
  keepsFlags: z.boolean().default(false).describe('It also has the flags that it had at the start.'),
});

type Args = z.infer<typeof schema>;

function flagsOf(pod: Pod | undefined, name: string): ReadonlyMap<string, string> {
  const { command = [], args = [] } = pod?.spec.containers.find((container) => container.name === name) ?? {};
  return new Map(readFlags([...command.slice(1), ...args]).given);
}

/** Go reads `False` and `0` as `false`. */
function isSameValue(wanted: string, given: string | undefined): boolean {
  const spellings = getKey(TRUTH_SPELLINGS, wanted) ?? [wanted];
  return spellings.some((spelling) => spelling === given);
}

function settingsProblem(
  { pod, image, name }: RuntimeContainer,
  { version, flags, keepsFlags }: Args,
  start: Snapshot,
): string | undefined {
  if (version && !image.endsWith(`:${version}`)) return `runs ${image}`;
  const given = flagsOf(pod, name);
  const kept = keepsFlags ? flagsOf(start.get('pods', pod.metadata), name) : [];
  const [flag] =
    [...new Map([...kept, ...Object.entries(flags)])].find(([each, value]) => !isSameValue(value, given.get(each))) ??
    [];
  return flag && (given.has(flag) ? `runs with --${flag}=${given.get(flag)}` : `runs without --${flag}`);
}

function lastWords({ log }: RuntimeContainer): string {
  const line = log.read().lines.at(-1)?.text.trim();
  const words = line?.replace(KLOG_HEADER, '');
  if (!words) return '';
  // Go puts the cause of an error at its end.
  const end = words.length > LONGEST_LOG_LINE ? `…${words.slice(-LONGEST_LOG_LINE).replace(/^\S*/, '')}` : words;
  return ` (its log ends with: ${end})`;
}

/** A mirror Pod says little while the API server is down, so the node's runtime is asked first. */
function problemOf(
  name: Args['name'][number],
  machine: Machine,
  args: Args,
  { world, view, start }: Scene,
): string | undefined {
  const container = world.agent
    .containersOn(machine.hostname)
    .find((each) => each.name === name && each.exitCode === undefined);
  if (!container) return 'is not running';
  if (!world.controlPlane.worksOn(machine, name)) return `runs, but cannot do its work${lastWords(container)}`;
  const mirror = view.get('pods', container.pod.metadata);
  return mirror && isPodReady(mirror) ? settingsProblem(container, args, start) : 'runs, but its Pod is not ready';
}

export const component = defineProbe({
  name: 'component',
  summary: "A machine's control-plane components do their work, at a version and with some flags.",
  schema,
  wanted: ({ name, host, version, flags, keepsFlags }) =>
    clauses(
      `${listed(name)} working${onHost(host)}`,
      version && `at ${version}`,
      ...Object.entries(flags).map(([flag, value]) => `with --${flag}=${value}`),
      keepsFlags && 'keeping its other flags',
    ),
  observe(args, scene) {
    const machine = machineOf(args, scene);
    return unlessAmiss(problemsOfEach(args.name, (name) => problemOf(name, machine, args, scene)));
  },
});
