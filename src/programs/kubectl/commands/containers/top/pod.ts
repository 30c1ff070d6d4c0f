import { formatTable } from '../../../../../base/table.ts';
import { POD_METRICS, type PodMetrics } from '../../../../../kube/api/metrics.ts';
import { keyOf } from '../../../../../kube/api/objects.ts';
import { type FlagValues, flag } from '../../../../command-line/flags.ts';
import { completeNames } from '../../../completion.ts';
import { KubectlError } from '../../../errors.ts';
import { ALL_NAMESPACES_FLAGS, FIELD_SELECTOR_FLAGS } from '../../../flags.ts';
import { nothingFound } from '../../../output.ts';
import { defineCommand } from '../../../session.ts';
import { fetchMetrics, sortedByUse, TOP_FLAGS, totalOf, usageCells, validateSorting } from './metrics.ts';

const FLAGS = {
  ...TOP_FLAGS,
  ...ALL_NAMESPACES_FLAGS,
  ...FIELD_SELECTOR_FLAGS,
  containers: flag.bool('Show a row for each container.'),
  sum: flag.bool('Add a row with the totals.'),
};

function tableOf(pods: readonly PodMetrics[], flags: FlagValues<typeof FLAGS>): string[][] {
  const headings = [...(flags.allNamespaces ? ['NAMESPACE'] : []), ...(flags.containers ? ['POD'] : []), 'NAME'];
  const rows = sortedByUse(pods, flags.sortBy, (pod) => totalOf(pod.containers)).flatMap(({ metadata, containers }) => {
    const names = flags.allNamespaces ? [metadata.namespace ?? '', metadata.name] : [metadata.name];
    if (!flags.containers) return [[...names, ...usageCells(totalOf(containers))]];
    const sorted = sortedByUse(containers, flags.sortBy, (container) => totalOf([container]));
    return sorted.map((container) => [...names, container.name, ...usageCells(totalOf([container]))]);
  });
  const blanks = headings.map(() => '');
  const total = totalOf(pods.flatMap(({ containers }) => containers));
  if (flags.sum) rows.push([...blanks, '________', '________'], [...blanks, ...usageCells(total)]);
  return flags.noHeaders ? rows : [[...headings, 'CPU(cores)', 'MEMORY(bytes)'], ...rows];
}

export const topPod = defineCommand({
  name: 'pod',
  aliases: ['pods', 'po'],
  summary: 'Show the CPU and memory that Pods use',
  usage: '[NAME | -l label]',
  examples: [['Find the hungriest Pod of the cluster', 'kubectl top pod -A --sort-by=memory']],
  flags: FLAGS,
  complete: completeNames('pods'),
  run(session, { args: [name, another], flags }): void {
    if (another) throw session.usageError('pod [NAME | -l label]');
    validateSorting(flags.sortBy);
    if (name && (flags.selector || flags.fieldSelector))
      throw new KubectlError('only one of NAME or selector can be provided');
    const { client, io } = session;
    const namespace = flags.allNamespaces ? undefined : session.namespace;
    const options = { labelSelector: flags.selector, fieldSelector: flags.fieldSelector };
    const selectsPods = flags.fieldSelector !== '' && session.release.has('topPodFieldSelector');
    const metricsOptions = selectsPods ? { labelSelector: flags.selector } : options;
    const measured = fetchMetrics(session, POD_METRICS, () =>
      name ? [client.get(POD_METRICS, { namespace, name })] : client.list(POD_METRICS, namespace, metricsOptions),
    ) as readonly PodMetrics[];
    const selected =
      selectsPods && new Set(client.list('pods', namespace, options).map(({ metadata }) => keyOf(metadata)));
    const pods = measured.filter(({ metadata }) => !selected || selected.has(keyOf(metadata)));
    if (pods.length > 0) io.out(formatTable(tableOf(pods, flags).map((cells) => [...cells, ''])));
    else io.err(nothingFound(session, !flags.allNamespaces));
  },
});
