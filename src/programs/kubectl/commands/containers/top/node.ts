import { milliOf, unitsOf } from '../../../../../base/quantity.ts';
import { formatTable } from '../../../../../base/table.ts';
import { NODE_METRICS, type NodeMetrics } from '../../../../../kube/api/metrics.ts';
import { flag } from '../../../../command-line/flags.ts';
import { completeNames } from '../../../completion.ts';
import { KubectlError } from '../../../errors.ts';
import { defineCommand } from '../../../session.ts';
import { fetchMetrics, sortedByUse, TOP_FLAGS, totalOf, usageCells, validateSorting } from './metrics.ts';

const HEADINGS = ['NAME', 'CPU(cores)', 'CPU(%)', 'MEMORY(bytes)', 'MEMORY(%)'];

const percent = (part: number, whole: number): string => `${Math.floor((100 * part) / whole)}%`;

function rowOf(sample: NodeMetrics, offered: Record<string, string> | undefined): string[] {
  const usage = totalOf([sample]);
  const [cpu, memory] = usageCells(usage);
  const cpuShare = percent(usage.cpuMillis, milliOf(offered?.cpu));
  return [sample.metadata.name, cpu, cpuShare, memory, percent(usage.memoryBytes, unitsOf(offered?.memory))];
}

export const topNode = defineCommand({
  name: 'node',
  aliases: ['nodes', 'no'],
  summary: 'Show the CPU and memory that nodes use',
  usage: '[NAME | -l label]',
  examples: [['Put the busiest node first', 'kubectl top node --sort-by=cpu']],
  flags: { ...TOP_FLAGS, showCapacity: flag.bool('Give shares of the capacity, not of what is allocatable.') },
  complete: completeNames('nodes'),
  run(session, { args: [name, another], flags }): void {
    if (another) throw session.usageError('node [NAME | -l label]');
    validateSorting(flags.sortBy);
    if (name && flags.selector) throw new KubectlError('only one of NAME or --selector can be provided');
    const { client, io } = session;
    const options = { labelSelector: flags.selector };
    const samples = fetchMetrics(session, NODE_METRICS, () =>
      name ? [client.get(NODE_METRICS, { name })] : client.list(NODE_METRICS, undefined, options),
    ) as readonly NodeMetrics[];
    if (samples.length === 0) throw new KubectlError('metrics not available yet');
    const nodes = name ? [client.get('nodes', { name })] : client.list('nodes', undefined, options);
    const offered = new Map(
      nodes.map(({ metadata, status }) => [metadata.name, flags.showCapacity ? status.capacity : status.allocatable]),
    );
    const measured = sortedByUse(samples, flags.sortBy, (sample) => totalOf([sample]));
    const silent = [...offered.keys()].filter((node) => !samples.some(({ metadata }) => metadata.name === node));
    const rows = [
      ...(flags.noHeaders ? [] : [HEADINGS]),
      ...measured.map((sample) => rowOf(sample, offered.get(sample.metadata.name))),
      ...silent.map((node) => [node, ...HEADINGS.slice(1).map(() => '<unknown>')]),
    ];
    io.out(formatTable(rows.map((cells) => [...cells, ''])));
  },
});
