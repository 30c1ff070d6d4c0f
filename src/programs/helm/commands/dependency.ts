import { joinPath } from '../../../shell/paths.ts';
import type { Invocation } from '../../../shell/program.ts';
import { flag } from '../../command-line/flags.ts';
import type { Chart, Dependency } from '../chart/chart.ts';
import { buildDependencies, updateDependencies } from '../chart/dependencies.ts';
import { DOWNLOAD_FLAGS, loadLocalChart } from '../chart/locate.ts';
import { helmTable } from '../output.ts';
import { isInRange } from '../repository/catalogue.ts';
import { defineCommand, type HelmCommand } from '../session.ts';

const USAGE = 'CHART';

function statusOf({ subcharts, files }: Chart, { name, version = '' }: Dependency): string {
  const subchart = subcharts.find(({ metadata }) => metadata.name === name);
  if (!subchart) return 'missing';
  if (!isInRange(subchart, version)) return 'wrong version';
  return files.has(`charts/${name}-${subchart.metadata.version}.tgz`) ? 'ok' : 'unpacked';
}

const list = defineCommand({
  name: 'list',
  aliases: ['ls'],
  summary: 'List the dependencies, and say which are in charts/',
  usage: USAGE,
  flags: { maxColWidth: flag.int('Cut cells that are wider.', { default: 80 }) },
  run(session, { args, flags }): void {
    session.requireArguments(args, 0, 1);
    const { io } = session;
    const [path = '.'] = args;
    const chart = loadLocalChart(io.files, path);
    const rows = chart.metadata.dependencies?.map((each) => [
      each.name,
      each.version ?? '',
      each.repository,
      statusOf(chart, each),
    ]);
    if (rows) io.out(`${helmTable([['NAME', 'VERSION', 'REPOSITORY', 'STATUS'], ...rows], flags.maxColWidth)}\n`);
    else io.out(`WARNING: no dependencies at ${joinPath(path, 'charts').replace(/^\.\//, '')}\n`);
  },
});

function fetching(
  identity: { name: string; aliases?: string[]; summary: string },
  fetch: (io: Invocation, folder: string) => void,
): HelmCommand {
  return defineCommand({
    ...identity,
    usage: USAGE,
    flags: { ...DOWNLOAD_FLAGS, skipRefresh: flag.withoutEffect('bool', 'Do not fetch the lists of charts again.') },
    run(session, { args }): void {
      session.requireArguments(args, 0, 1);
      fetch(session.io, args[0] ?? '.');
    },
  });
}

export const dependency = defineCommand({
  name: 'dependency',
  aliases: ['dep', 'dependencies'],
  summary: 'List and fetch the charts that a chart depends on',
  subcommands: [
    fetching({ name: 'build', summary: 'Fill charts/ with the versions in Chart.lock' }, buildDependencies),
    list,
    fetching(
      { name: 'update', aliases: ['up'], summary: 'Fill charts/ with the newest versions that fit' },
      updateDependencies,
    ),
  ],
});
