import { controllerOf, type KubeObject } from '../../../kube/api/objects.ts';
import { type DescribeContext, fields, type Lines, listRelated, section, table } from './layout.ts';

export function podsStatusField({ metadata }: KubeObject, context: DescribeContext): Lines {
  const pods = (listRelated(context, 'pods', metadata.namespace) ?? []).filter(
    (pod) => controllerOf(pod)?.uid === metadata.uid,
  );
  const count = (phase: string): number => pods.filter(({ status }) => status.phase === phase).length;
  return fields({
    'Pods Status': `${count('Running')} Running / ${count('Pending')} Waiting / ${count('Succeeded')} Succeeded / ${count('Failed')} Failed`,
  });
}

export function conditionsSection(conditions: { type: string; status: string; reason?: string }[] = []): Lines {
  const rows = conditions.map(({ type, status, reason }) => [`${type} `, status, reason]);
  return section('Conditions', table(['Type', 'Status', 'Reason'], rows));
}
