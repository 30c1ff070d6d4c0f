// What the three hosts cannot hold.
import type { Run } from './runs.ts';

const NEEDS: Record<string, RegExp> = {
  'network policies': /kind: NetworkPolicy/,
  'a network add-on': /calico|flannel/,
  "Helm and the trainer's own charts": /\bhelm /,
  'memory limits, or a disk or memory to fill': /\bstress\b|fallocate/,
  'a reboot': /\breboot\b/,
  apt: /\bapt-(get|mark)\b/,
  yq: /\byq /,
  'a server outside the cluster': /\bnfs:|addresses:\s+- 198\.51\.100\./,
  PostgreSQL: /postgres:/,
  'more of crictl than stopping a container': /crictl (?!stop|ps -q --name)/,
  "containerd's default settings": /containerd config default/,
};

/** What a run needs and the real cluster lacks. */
export function obstacleTo({ question, scripts }: Run): string | undefined {
  if (question.addons.length > 0) return 'an add-on';
  if (question.cluster) return 'other hosts, another version, or no cluster yet';
  return Object.entries(NEEDS).find(([, pattern]) => pattern.test(scripts))?.[0];
}
