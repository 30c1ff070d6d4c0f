import type { KubeObject } from '../../kube/api/objects.ts';
import type { CheckResult } from '../history/records.ts';
import { listed } from '../wording.ts';
import type { Snapshot } from './scene.ts';

export interface Bystander {
  kind: string;
  metadata: KubeObject['metadata'];
}

function workingIn(cluster: Snapshot): Bystander[] {
  const replicated = [...cluster.list('deployments.apps'), ...cluster.list('statefulsets.apps')];
  return [
    ...replicated.filter(({ status }) => status.readyReplicas),
    ...cluster.list('daemonsets.apps').filter(({ status }) => status.numberReady),
  ];
}

function nameOf({ kind, metadata }: Bystander): string {
  return `${kind} ${metadata.name} in namespace ${metadata.namespace}`;
}

/** The workloads that had ready Pods at the start, and that the task is not about. */
export function bystandersOf(
  start: Snapshot,
  { text, mayBreak }: { text: string; mayBreak: readonly string[] },
): Bystander[] {
  const words = new Set([...text.toLowerCase().split(/[^\w-]+/), ...mayBreak]);
  return mayBreak.includes('*') ? [] : workingIn(start).filter(({ metadata }) => !words.has(metadata.name));
}

/** A guard that every task has. It shows only when it is broken, and then costs half. */
export function brokenBystanders(bystanders: readonly Bystander[], now: Snapshot, points: number): CheckResult[] {
  const working = new Set(workingIn(now).map(nameOf));
  const broken = bystanders.map(nameOf).filter((name) => !working.has(name));
  if (broken.length === 0) return [];
  return [
    {
      title: 'What worked before still works',
      passed: false,
      points: 0,
      penalty: Math.ceil(points / 2),
      wanted: 'the workloads that the task is not about, still running',
      found: `${listed(broken)} ran at the start, and now ${broken.length === 1 ? 'has' : 'have'} no ready Pod`,
    },
  ];
}
