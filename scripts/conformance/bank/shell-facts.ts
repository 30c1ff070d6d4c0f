// Facts that the same commands find out on both sides.
import type { Pod, Service } from '../../../src/kube/api/generated/types.ts';
import { isBeingDeleted, keyOf } from '../../../src/kube/api/objects.ts';
import { isPodReady } from '../../../src/kube/api/pods.ts';
import { linesOf } from '../../../src/shell/bytes.ts';
import { FIRST_HOST } from '../../../src/world/layout.ts';
import { mask } from '../mask.ts';
import type { Facts } from './facts.ts';
import type { Lister } from './object-facts.ts';
import { SYSTEM_NAMESPACE } from './pod-facts.ts';
import type { Run } from './runs.ts';

/** Runs a script as root, and gives what it printed. */
export type RootShell = (host: string, script: string) => Promise<string>;

export const HOSTS = [FIRST_HOST, 'worker-1', 'worker-2'];
export const ADMIN_KUBECTL = 'kubectl --kubeconfig /etc/kubernetes/admin.conf';

const UNITS = ['kubelet', 'containerd'];
const CURL_RESULTS: Record<string, string> = { 7: 'refused', 28: 'times out' };

async function inTurn<T>(items: readonly T[], find: (item: T) => Promise<Facts>): Promise<Facts> {
  const facts: Facts = {};
  for (const item of items) Object.assign(facts, await find(item));
  return facts;
}

export function unitFacts(shell: RootShell): Promise<Facts> {
  return inTurn(HOSTS, async (host) => {
    const units = UNITS.join(' ');
    const words = linesOf(await shell(host, `systemctl is-active ${units}; systemctl is-enabled ${units}`));
    const facts = UNITS.map((unit, index) => [
      `unit ${host}/${unit}`,
      `${words[index]}, ${words[index + UNITS.length]}`,
    ]);
    return Object.fromEntries(facts);
  });
}

export function fileFacts(shell: RootShell, { answerFiles }: Pick<Run, 'answerFiles'>): Promise<Facts> {
  return inTurn(answerFiles, async ({ host, path }) => {
    const stdout = linesOf(await shell(host, `cat ${path} 2>/dev/null || echo no file`));
    const masked = mask({ command: '', notes: [], stdout, stderr: [], status: 0 });
    return { [`file ${path}`]: masked.stdout.join('\n') };
  });
}

function addressesOf({ metadata, spec }: Service): { subject: string; address: string }[] {
  const ports = (spec.ports ?? []).filter(({ protocol }) => protocol === 'TCP' && spec.clusterIP !== 'None');
  return ports.flatMap(({ port, nodePort }) => {
    const subject = `${keyOf(metadata)}:${port}`;
    const nodes = nodePort ? HOSTS.slice(1) : [];
    return [
      { subject, address: `${spec.clusterIP}:${port}` },
      ...nodes.map((node) => ({ subject: `${subject} by ${node}`, address: `${node}:${nodePort}` })),
    ];
  });
}

function isClient(pod: Pod): boolean {
  return isPodReady(pod) && !isBeingDeleted(pod) && Boolean(pod.spec.containers[0]?.image?.startsWith('busybox'));
}

/** Each Service of the task is called from the control plane, and by name from the task's first BusyBox Pod. */
export async function trafficFacts(shell: RootShell, list: Lister): Promise<Facts> {
  const services = list('services').filter(
    ({ metadata, spec }) => metadata.namespace !== SYSTEM_NAMESPACE && metadata.name !== 'kubernetes' && spec.clusterIP,
  );
  const fromHost = await inTurn(services.flatMap(addressesOf), async ({ subject, address }) => {
    const status = (await shell(FIRST_HOST, `curl -s -o /dev/null -m 3 ${address}; echo $?`)).trim();
    return { [`traffic ${subject}`]: CURL_RESULTS[status] ?? 'connects' };
  });
  const client = list('pods').find(isClient)?.metadata;
  if (!client) return fromHost;
  const fromPod = await inTurn(services, async ({ metadata, spec }) => {
    const name = `${metadata.name}.${metadata.namespace}.svc.cluster.local`;
    const exec = `${ADMIN_KUBECTL} -n ${client.namespace} exec ${client.name} --`;
    const output = await shell(
      FIRST_HOST,
      `${exec} wget -O /dev/null -T 3 ${name}:${spec.ports?.[0]?.port ?? 80} 2>&1`,
    );
    const failure = /bad address|refused|timed out|^error/im.exec(output)?.[0];
    return { [`traffic ${keyOf(metadata)} from a Pod`]: failure ?? 'connects' };
  });
  return { ...fromHost, ...fromPod };
}
