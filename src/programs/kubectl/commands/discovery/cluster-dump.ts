import type { Pod } from '../../../../kube/api/generated/types.ts';
import { allContainers } from '../../../../kube/api/pods.ts';
import { apiVersionOf } from '../../../../kube/api/resource-types.ts';
import { flag } from '../../../command-line/flags.ts';
import { attempt } from '../../errors.ts';
import { ALL_NAMESPACES_FLAGS, PRINT_FLAGS } from '../../flags.ts';
import { printerFor } from '../../output.ts';
import { typeNamed } from '../../resources/type-names.ts';
import { defineCommand, type Session } from '../../session.ts';
import { openStream } from '../containers/pods.ts';

/** By the name of the file that each goes to. */
const NAMESPACED_TYPES = {
  events: 'events',
  'replication-controllers': 'replicationcontrollers',
  services: 'services',
  daemonsets: 'daemonsets',
  deployments: 'deployments',
  replicasets: 'replicasets',
  pods: 'pods',
};

function logsOf(session: Session, pod: Pod): string {
  const sections = allContainers(pod.spec).map(({ name }) => {
    const subject = `logs for container ${name} of pod ${pod.metadata.namespace}/${pod.metadata.name}`;
    const log = attempt(() => {
      openStream(session, pod, 'log');
      return pod.spec.nodeName ? session.context.agent.logs(pod, name).read().lines : [];
    });
    const text = log instanceof Error ? `Request log error: ${log.message}\n` : log.map((line) => line.text).join('');
    return `==== START ${subject} ====\n${text}==== END ${subject} ====\n`;
  });
  return sections.join('');
}

export const dump = defineCommand({
  name: 'dump',
  summary: 'Print the nodes, and the workloads, events and logs of some namespaces',
  examples: [
    ['Search kube-system and the current namespace', 'kubectl cluster-info dump | grep -m1 service-cluster-ip-range'],
    ['Save all namespaces to a folder', 'kubectl cluster-info dump -A --output-directory=state'],
  ],
  flags: {
    ...PRINT_FLAGS,
    ...ALL_NAMESPACES_FLAGS,
    output: { ...PRINT_FLAGS.output, default: 'json' },
    namespaces: flag.stringSlice('The namespaces to print, in place of kube-system and the current one.'),
    outputDirectory: flag.string('Write files in this folder in place of printing.', { values: 'files' }),
    podRunningTimeout: flag.withoutEffect('duration', "How long to wait for a Pod's log.", { default: 20_000 }),
  },
  run(session, { flags }): void {
    const { client, io } = session;
    const folder = flags.outputDirectory === '-' ? '' : flags.outputDirectory;
    const print = printerFor(session, flags, { typed: true });
    const extension = ['json', 'yaml'].includes(flags.output) ? flags.output : 'txt';
    const emit = (path: string, text: string): void =>
      folder
        ? session.files.write(`${folder}/${path}`, text, {
            parents: true,
            mode: session.release.has('privateClusterDump') ? 0o600 : undefined,
          })
        : io.out(text);
    const emitList = (path: string, typeName: string, namespace?: string): void => {
      const type = typeNamed(session.types, typeName);
      const items = client.list(type.key, namespace);
      const list = {
        kind: `${type.kind}List`,
        apiVersion: apiVersionOf(type),
        metadata: {},
        items: items.length > 0 ? items : null,
      };
      emit(`${path}.${extension}`, print(list));
    };
    emitList('nodes', 'nodes');
    const chosen = flags.namespaces.length > 0 ? flags.namespaces : ['kube-system', session.namespace];
    for (const namespace of flags.allNamespaces
      ? client.list('namespaces').map(({ metadata }) => metadata.name)
      : chosen) {
      for (const [file, typeName] of Object.entries(NAMESPACED_TYPES))
        emitList(`${namespace}/${file}`, typeName, namespace);
      for (const pod of client.list('pods', namespace))
        emit(`${namespace}/${pod.metadata.name}/logs.txt`, logsOf(session, pod));
    }
    if (folder) io.out(`Cluster info dumped to ${folder}\n`);
  },
});
