import * as z from 'zod';
import { chartLabel, revisionsIn } from '../../../programs/helm/release/release.ts';
import { clauses } from '../../wording.ts';
import { formatDifferences } from '../objects/difference-text.ts';
import { differences, patternSchema } from '../objects/pattern.ts';
import { formatPattern } from '../objects/pattern-text.ts';
import { defineProbe, Missing, scalarText } from '../probe.ts';

export const release = defineProbe({
  name: 'release',
  summary: 'The latest revision of a Helm release is deployed, from a chart and with values.',
  schema: z.strictObject({
    name: z.string(),
    namespace: z.string().default('default'),
    chart: z.string().optional(),
    version: scalarText.optional(),
    values: patternSchema.optional().describe("Those in force: the chart's own, and those given."),
    installed: z.boolean().default(true),
  }),
  wanted: ({ name, namespace, chart, version, values, installed }) =>
    clauses(
      `${installed ? 'a deployed' : 'no'} release ${name} in namespace ${namespace}`,
      chart && `of the chart ${chart}`,
      version && `at version ${version}`,
      values !== undefined && `with ${formatPattern(values)}`,
    ),
  observe({ name, namespace, chart, version, values, installed }, { view }) {
    const latest = revisionsIn(view, namespace, name).at(-1);
    if (!latest || latest.info.status === 'uninstalled') {
      const elsewhere = revisionsIn(view, undefined, name).find((other) => other.namespace !== namespace);
      if (installed)
        throw new Missing('there is none', elsewhere && `There is one in namespace ${elsewhere.namespace}.`);
      return { passed: true, found: 'there is none' };
    }
    const { metadata } = latest.chart;
    const slips = values === undefined ? [] : differences(values, latest.chart.values);
    const isChart = (chart ?? metadata.name) === metadata.name && (version ?? metadata.version) === metadata.version;
    return {
      passed: installed && latest.info.status === 'deployed' && isChart && slips.length === 0,
      found: clauses(
        `revision ${latest.version} is ${latest.info.status}, from the chart ${chartLabel(latest)}`,
        slips.length > 0 && `but ${formatDifferences(slips)}`,
      ),
    };
  },
});
