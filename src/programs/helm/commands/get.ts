import { formatLabels } from '../../../base/labels.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { flag } from '../../command-line/flags.ts';
import { formatted, OUTPUT_FLAGS } from '../output.ts';
import { labelsOf, type Release, requireRelease } from '../release/release.ts';
import { liveResources, printRelease } from '../release/summary.ts';
import { documentsText } from '../render/documents.ts';
import { defineCommand, type HelmCommand, type HelmSession } from '../session.ts';

const USAGE = 'RELEASE_NAME';
const REVISION_FLAGS = { revision: flag.int('This revision in place of the latest.') };

function namedRelease(session: HelmSession, args: readonly string[], revision: number): Release {
  session.requireArguments(args, 1, 1);
  return requireRelease(session.client, session.namespace, args[0] ?? '', revision);
}

function part(name: string, summary: string, print: (release: Release, session: HelmSession) => void): HelmCommand {
  return defineCommand({
    name,
    summary,
    usage: USAGE,
    flags:
      name === 'all'
        ? { ...REVISION_FLAGS, template: flag.notSimulated('string', 'use helm status -o json') }
        : REVISION_FLAGS,
    run: (session, { args, flags }) => print(namedRelease(session, args, flags.revision), session),
  });
}

const values = defineCommand({
  name: 'values',
  summary: 'Print the values that were given',
  usage: USAGE,
  flags: { ...REVISION_FLAGS, ...OUTPUT_FLAGS, all: flag.bool("Print the chart's own too.", { short: 'a' }) },
  run(session, { args, flags }): void {
    const { chart, config } = namedRelease(session, args, flags.revision);
    const shown = flags.all ? chart.values : (config ?? null);
    session.io.out(
      formatted(flags.output, shown, () => `${flags.all ? 'COMPUTED' : 'USER-SUPPLIED'} VALUES:\n${toYaml(shown)}`),
    );
  },
});

const metadata = defineCommand({
  name: 'metadata',
  summary: 'Print its chart, revision and status',
  usage: USAGE,
  flags: { ...REVISION_FLAGS, ...OUTPUT_FLAGS },
  run(session, { args, flags }): void {
    const release = namedRelease(session, args, flags.revision);
    const { name, namespace, version: revision, info } = release;
    const { name: chart, version, appVersion = '', annotations, dependencies } = release.chart.metadata;
    const labels = labelsOf(release);
    const deployedAt = info.last_deployed.replace(/\.\d+/, '');
    const data = {
      name,
      chart,
      version,
      appVersion,
      annotations,
      labels,
      dependencies,
      namespace,
      revision,
      status: info.status,
      deployedAt,
      applyMethod: 'ssa',
    };
    const lines = Object.entries({
      NAME: name,
      CHART: chart,
      VERSION: version,
      APP_VERSION: appVersion,
      ANNOTATIONS: annotations ? formatLabels(annotations) : '',
      LABELS: formatLabels(labels),
      DEPENDENCIES: (dependencies ?? []).map((dependency) => dependency.name).join(','),
      NAMESPACE: namespace,
      REVISION: revision,
      STATUS: info.status,
      DEPLOYED_AT: deployedAt,
      APPLY_METHOD: 'server-side apply',
    });
    session.io.out(formatted(flags.output, data, () => joinLines(lines.map((line) => line.join(': ')))));
  },
});

export const get = defineCommand({
  name: 'get',
  summary: 'Print a part of an installed release',
  examples: [['The values that it was installed with', 'helm get values shop -n shop']],
  subcommands: [
    part('all', 'Print all of it', (release, session) =>
      printRelease(session, release, 'table', { chart: true, values: true, manifest: true }),
    ),
    part('hooks', 'Print its hooks', ({ hooks = [] }, { io }) => io.out(documentsText(hooks))),
    part('manifest', 'Print its manifest', ({ manifest }, { io }) => io.out(`${manifest}\n`)),
    metadata,
    part('notes', "Print the chart's notes", ({ info }, { io }) => io.out(info.notes ? `NOTES:\n${info.notes}\n` : '')),
    values,
  ],
});

export const status = defineCommand({
  name: 'status',
  summary: 'Show a release and its objects',
  usage: USAGE,
  flags: { ...REVISION_FLAGS, ...OUTPUT_FLAGS },
  run(session, { args, flags }): void {
    const release = namedRelease(session, args, flags.revision);
    printRelease(session, release, flags.output, { resources: liveResources(session, release) });
  },
});
