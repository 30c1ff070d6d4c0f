import type { Pod } from '../../../kube/api/generated/types.ts';
import type { Scene } from '../scene.ts';

/** What is wrong with the log of a container's latest run: a clause for each text that it lacks. */
export function logProblems(pod: Pod, name: string, parts: readonly string[], { world }: Scene): string[] {
  if (parts.length === 0) return [];
  const [latest] = world.agent
    .containersOn(pod.spec.nodeName ?? '')
    .filter((run) => run.pod.metadata.uid === pod.metadata.uid && run.name === name)
    .sort((a, b) => b.attempt - a.attempt);
  const log = (latest?.log.read().lines ?? []).map(({ text }) => text).join('');
  return parts.filter((part) => !log.includes(part)).map((part) => `the log of ${name} lacks ${JSON.stringify(part)}`);
}
