import * as z from 'zod';
import { getKey } from '../../../base/json.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { allContainers } from '../../../kube/api/pods.ts';
import { clauses, listed } from '../../wording.ts';
import { formatValue } from '../objects/pattern-text.ts';
import { defineProbe, oneOrMore, scalarText } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { requireTarget, targetFields } from '../target.ts';
import { describePods } from './every-pod.ts';
import { activePodsOf } from './pods-of.ts';

const schema = z
  .strictObject({
    ...targetFields,
    name: z.string().optional().describe('Any one of its containers will do, where this is absent.'),
    env: z.record(z.string(), scalarText).optional().describe('The values that its process has.'),
    files: z.record(z.string(), scalarText).optional().describe('By path, some text that the file holds.'),
    logs: oneOrMore(scalarText).optional().describe('Some text that it has logged.'),
  })
  .refine(({ env, files, logs }) => env || files || logs, 'needs env, files or logs');

type Args = z.infer<typeof schema>;

function problemsIn(pod: Pod, name: string, { env = {}, files = {}, logs = [] }: Args, scene: Scene): string[] {
  const { agent } = scene.world;
  const [environment, disk] = [agent.environment(pod, name), agent.files(pod, name)];
  if (!environment || !disk) return [`${name} is not running`];
  const run = agent.containersOn(pod.spec.nodeName ?? '').find((each) => isRunOf(each, pod, name));
  const log =
    (logs.length > 0 &&
      run?.log
        .read()
        .lines.map(({ text }) => text)
        .join('')) ||
    '';
  return [
    ...Object.entries(env).flatMap(([key, value]) => {
      const found = getKey(environment, key);
      return found === value ? [] : `${key} is ${formatValue(found)}`;
    }),
    ...Object.entries(files).flatMap(([path, part]) => {
      if (disk.stat(path)?.kind !== 'file') return `there is no file ${path}`;
      return disk.read(path).includes(part) ? [] : `${path} holds ${formatValue(disk.read(path))}`;
    }),
    ...logs.filter((part) => !log.includes(part)).map((part) => `the log lacks ${formatValue(part)}`),
  ];
}

function isRunOf(run: RuntimeContainer, pod: Pod, name: string): boolean {
  return run.pod.metadata.uid === pod.metadata.uid && run.name === name && run.exitCode === undefined;
}

function problemOf(pod: Pod, args: Args, scene: Scene): string | undefined {
  const names = allContainers(pod.spec)
    .map(({ name }) => name)
    .filter((name) => name === (args.name ?? name));
  // The main containers come last, and are the more likely to be meant.
  const attempts = names.toReversed().map((name) => problemsIn(pod, name, args, scene));
  if (attempts.some(({ length }) => length === 0)) return undefined;
  return attempts[0]?.join('; ') ?? `there is no container ${args.name}`;
}

export const container = defineProbe({
  name: 'container',
  summary: 'What a running container has, by whatever way it came: variables, files and log lines.',
  schema,
  wanted: ({ name, env, files, logs, ...target }) =>
    `${name ? `container ${name}` : 'a container'} of ${describePods(target)} ${clauses(
      env && `with ${listed(Object.entries(env).map(([key, value]) => `${key}=${value}`))}`,
      files && `with ${listed(Object.entries(files).map(([path, part]) => (part ? `${part} in ${path}` : path)))}`,
      logs && `logging ${listed(logs)}`,
    )}`,
  observe(args, scene) {
    const pods = activePodsOf(requireTarget(args, scene), scene.view);
    if (pods.length === 0) return { passed: false, found: 'no Pod is running' };
    for (const pod of pods) {
      const problem = problemOf(pod, args, scene);
      if (problem) return { passed: false, found: `in Pod ${pod.metadata.name}, ${problem}` };
    }
    return { passed: true, found: 'all that is there' };
  },
});
