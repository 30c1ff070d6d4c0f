import { canonicalQuantity } from '../../../../base/quantity.ts';
import type { MetricSpec, MetricTarget } from '../../../../kube/api/generated/types.ts';
import { apiVersionOf } from '../../../../kube/api/resource-types.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { withRecord } from '../../annotations.ts';
import { completeResources } from '../../completion.ts';
import { attempt, KubectlError } from '../../errors.ts';
import { dryRunOf, FILE_FLAGS, RECORD_FLAGS, SAVE_CONFIG_FLAGS, writeFlags, writeOptionsOf } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { findResources, visitEach } from '../../resources/select.ts';
import { namesFiles } from '../../resources/sources.ts';
import { defineCommand } from '../../session.ts';
import { finished } from './generator.ts';
import { int32Flag } from './values.ts';

const BARE_UNITS = { cpu: 'm', memory: 'Mi' };

const FLAGS = {
  ...FILE_FLAGS,
  ...SAVE_CONFIG_FLAGS,
  ...RECORD_FLAGS,
  ...writeFlags('kubectl-autoscale'),
  name: flag.string("The name of the autoscaler; the object's own unless given."),
  min: int32Flag('The fewest Pods; 1 unless given.', { default: -1 }),
  max: int32Flag('The most Pods.', { default: -1, required: true }),
  cpu: flag.string('The CPU use to aim for in each Pod: a share of its request (70%) or an amount (500m).'),
  memory: flag.string('The memory use to aim for in each Pod: a share of its request (70%) or an amount (200Mi).'),
  cpuPercent: int32Flag('The CPU use to aim for, in percent of the request.', {
    default: -1,
    deprecated:
      "Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).",
  }),
};

type AutoscaleFlags = FlagValues<typeof FLAGS>;

function targetOf(name: keyof typeof BARE_UNITS, text: string): MetricTarget {
  if (text.endsWith('%')) {
    const percent = text.slice(0, -1);
    if (!/^\d+$/.test(percent)) throw new KubectlError(`invalid percentage value: ${percent}`);
    return { type: 'Utilization', averageUtilization: Number(percent) };
  }
  const averageValue = canonicalQuantity(/^[\d.]+$/.test(text) ? text + BARE_UNITS[name] : text);
  if (!averageValue) throw new KubectlError(`invalid resource ${name} value: ${text}`);
  return { type: 'AverageValue', averageValue };
}

function metricsOf({ cpu, memory, cpuPercent }: AutoscaleFlags): MetricSpec[] {
  if (cpu && cpuPercent > 0) throw new KubectlError('--cpu-percent and --cpu are mutually exclusive');
  const wanted = { cpu: cpuPercent > 0 ? `${cpuPercent}%` : cpu, memory };
  return (['cpu', 'memory'] as const)
    .filter((name) => wanted[name] && wanted[name] !== '0%')
    .map((name) => ({ type: 'Resource', resource: { name, target: targetOf(name, wanted[name]) } }));
}

/** kubectl answers any refusal by trying autoscaling/v1, and hides it unless that version can say the same. */
function afterFallback(refusal: Error, { cpu, memory }: AutoscaleFlags): Error {
  if (cpu.endsWith('%') && !memory) return refusal;
  const cause = cpu ? '%!w(<nil>)' : 'empty input';
  return new KubectlError(
    `failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: ${cause}`,
  );
}

export const autoscale = defineCommand({
  name: 'autoscale',
  summary: 'Make a HorizontalPodAutoscaler for a Deployment, a ReplicaSet or a StatefulSet',
  usage: '(TYPE NAME | -f FILENAME) [--min=N] --max=N [--cpu=TARGET] [--memory=TARGET]',
  examples: [
    [
      'Run 2 to 6 Pods, at about 60% of their CPU request',
      'kubectl autoscale deployment web --min=2 --max=6 --cpu=60%',
    ],
  ],
  flags: FLAGS,
  complete: completeResources(['deployment', 'replicaset', 'replicationcontroller', 'statefulset']),
  async run(session, { args, flags }): Promise<void> {
    const { min, max } = flags;
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun, { typed: true });
    if (max < 1) throw new KubectlError(`--max=MAXPODS is required and must be at least 1, max: ${max}`);
    if (max < min)
      throw new KubectlError(`--max=MAXPODS must be larger or equal to --min=MINPODS, max: ${max}, min: ${min}`);
    const metrics = metricsOf(flags);
    const keepsNamespace = session.namespaceGiven && session.release.has('autoscalePrintsNamespace');
    const entries = await findResources(session, { ...flags, args, local: namesFiles(flags) });
    await visitEach(entries, ({ type, name, namespace }) => {
      const { kind, group, version, plural } = type;
      if (!type.subresources.includes('scale')) {
        const resource = `${group}/${version}, Resource=${plural}`;
        throw new KubectlError(
          `cannot autoscale a ${kind}: could not find scale subresource for ${resource} in discovery information`,
        );
      }
      const scaleTargetRef = { apiVersion: apiVersionOf(type), kind, name };
      const spec = { scaleTargetRef, minReplicas: min > 0 ? min : undefined, maxReplicas: max, metrics };
      const draft = {
        apiVersion: 'autoscaling/v2',
        kind: 'HorizontalPodAutoscaler',
        metadata: { name: flags.name || name, namespace: keepsNamespace ? session.namespace : undefined },
        spec,
      };
      const body = finished(withRecord(session, flags, draft), {
        saveConfig: flags.saveConfig && dryRun !== 'client',
      });
      if (dryRun === 'client') return report(body, 'created');
      const target = { resource: 'horizontalpodautoscalers.autoscaling', namespace };
      const created = attempt(() =>
        session.client.send({ verb: 'create', ...target, body, options: writeOptionsOf(flags, dryRun) }),
      );
      if (created instanceof Error) throw afterFallback(created, flags);
      return report(created, 'autoscaled');
    });
  },
});
