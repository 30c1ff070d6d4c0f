import { matchesSelector } from '../../../base/labels.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import type { Deployment } from '../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { createTablePrinter } from '../../kubectl/printers/table-printer.ts';
import { ansicTime, formatted } from '../output.ts';
import { documentsText, type Hook } from '../render/documents.ts';
import type { HelmSession } from '../session.ts';
import { liveObject, resourcesOf } from './objects.ts';
import type { Release } from './release.ts';

export interface Detail {
  chart?: boolean;
  values?: boolean;
  manifest?: boolean;
  hideNotes?: boolean;
  /** The live objects, under headings such as `v1/Service`. */
  resources?: Record<string, KubeObject[]>;
}

export function liveResources({ client }: HelmSession, { manifest, namespace }: Release): Record<string, KubeObject[]> {
  const groups: Record<string, KubeObject[]> = {};
  const add = (heading: string, objects: readonly KubeObject[]): void => {
    if (objects.length > 0) groups[heading] = [...(groups[heading] ?? []), ...objects];
  };
  for (const resource of resourcesOf(client, manifest, namespace)) {
    const object = liveObject(client, resource);
    if (!object) continue;
    add(`${resource.type.version}/${object.kind}`, [object]);
    if (resource.type.group !== 'apps' && object.kind !== 'Job') continue;
    const { selector } = (object as Deployment).spec;
    add(
      'v1/Pod(related)',
      client.list('pods', resource.namespace).filter(({ metadata }) => matchesSelector(selector, metadata.labels)),
    );
  }
  return groups;
}

function testLines(hooks: readonly Hook[]): string[] {
  const tests = hooks.filter(({ events }) => events.includes('test'));
  if (tests.length === 0) return ['TEST SUITE: None'];
  return tests.flatMap(({ name, last_run: run }) =>
    run
      ? [
          `TEST SUITE:     ${name}`,
          `Last Started:   ${ansicTime(run.started_at)}`,
          `Last Completed: ${ansicTime(run.completed_at)}`,
          `Phase:          ${run.phase}`,
        ]
      : [],
  );
}

function summaryText({ io, context }: HelmSession, release: Release, detail: Detail): string {
  const { name, info, namespace, version, chart, config = {}, hooks = [], manifest } = release;
  const { metadata } = chart;
  const server = { release: context.controlPlane.releaseOf('kube-apiserver') };
  const tables = Object.entries(detail.resources ?? {}).map(
    ([heading, objects]) => `==> ${heading}\n${createTablePrinter(server)(objects, io.now())}\n`,
  );
  return joinLines([
    `NAME: ${name}`,
    `LAST DEPLOYED: ${ansicTime(info.last_deployed)}`,
    `NAMESPACE: ${namespace}`,
    `STATUS: ${info.status}`,
    `REVISION: ${version}`,
    ...(detail.chart
      ? [`CHART: ${metadata.name}`, `VERSION: ${metadata.version}`, `APP_VERSION: ${metadata.appVersion ?? ''}`]
      : []),
    `DESCRIPTION: ${info.description}`,
    ...(tables.length > 0 ? [`RESOURCES:\n${tables.join('')}`] : []),
    ...testLines(hooks),
    ...(detail.values ? [`USER-SUPPLIED VALUES:\n${toYaml(config)}`, `COMPUTED VALUES:\n${toYaml(chart.values)}`] : []),
    ...(detail.manifest ? [`HOOKS:\n${documentsText(hooks)}MANIFEST:\n${manifest}`] : []),
    ...(info.notes && !detail.hideNotes ? [`NOTES:\n${info.notes.trim()}`] : []),
  ]);
}

export function printRelease(session: HelmSession, release: Release, output: string, detail: Detail): void {
  const { resources } = detail;
  const live = resources && { chart: undefined, info: { ...release.info, resources } };
  const data = { ...release, ...live, labels: undefined };
  session.io.out(formatted(output, data, () => summaryText(session, release, detail)));
}
