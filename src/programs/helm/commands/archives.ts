import { toYaml } from '../../../base/yaml/write.ts';
import { baseName, joinPath } from '../../../shell/paths.ts';
import type { Invocation } from '../../../shell/program.ts';
import { flag } from '../../command-line/flags.ts';
import { pack } from '../chart/archive.ts';
import type { Chart } from '../chart/chart.ts';
import { fetchChart, loadLocalChart, SOURCE_FLAGS, writeChart } from '../chart/locate.ts';
import { HelmError } from '../error.ts';
import { webChart } from '../repository/charts/web.ts';
import { defineCommand } from '../session.ts';

const PULL_USAGE = '[chart URL | repo/chartname] [...]';
const DESTINATION_FLAGS = {
  destination: flag.string('The folder to write to.', { short: 'd', default: '.', values: 'files' }),
};

function saveArchive(io: Invocation, { metadata, files }: Chart, folder: string): string {
  const path = joinPath(folder === '.' ? io.cwd : folder, `${metadata.name}-${metadata.version}.tgz`);
  io.files.write(path, pack(metadata.name, new Map([...files, ['Chart.yaml', toYaml(metadata)]]), io.now()), {
    parents: true,
  });
  return path;
}

export const pull = defineCommand({
  name: 'pull',
  aliases: ['fetch'],
  summary: 'Download a chart',
  usage: PULL_USAGE,
  examples: [['Unpack it, to read or change it', 'helm pull example/webapp --version 1.3.1 --untar']],
  flags: {
    ...SOURCE_FLAGS,
    ...DESTINATION_FLAGS,
    untar: flag.bool('Unpack it into a folder.'),
    untardir: flag.string('With --untar, the folder to put that one in.', { default: '.' }),
  },
  run(session, { args, flags }): void {
    session.requireArguments(args, 1, Number.POSITIVE_INFINITY, PULL_USAGE);
    const { io } = session;
    for (const chart of args.map((reference) => fetchChart(io, reference, flags))) {
      const parent = flags.untardir.startsWith('/') ? flags.untardir : joinPath(flags.destination, flags.untardir);
      const folder = io.files.resolve(joinPath(parent, chart.metadata.name));
      if (!flags.untar) saveArchive(io, chart, flags.destination);
      else if (io.files.stat(folder))
        throw new HelmError(`failed to untar: a file or directory with the name ${folder} already exists`);
      else writeChart(io.files, folder, chart.files);
    }
  },
});

export const packageCharts = defineCommand({
  name: 'package',
  summary: "Pack a chart's folder into an archive",
  usage: '[CHART_PATH] [...]',
  flags: {
    ...DESTINATION_FLAGS,
    version: flag.string("In place of the chart's version."),
    appVersion: flag.string("In place of the chart's appVersion."),
    sign: flag.notSimulated('bool', 'leave the archive unsigned'),
  },
  run({ io }, { args, flags }): void {
    if (args.length === 0) throw new HelmError('need at least one argument, the path to the chart');
    for (const chart of args.map((path) => loadLocalChart(io.files, path))) {
      const { version, appVersion } = chart.metadata;
      const metadata = {
        ...chart.metadata,
        version: flags.version || version,
        appVersion: flags.appVersion || appVersion,
      };
      io.out(
        `Successfully packaged chart and saved it to: ${saveArchive(io, { ...chart, metadata }, flags.destination)}\n`,
      );
    }
  },
});

export const create = defineCommand({
  name: 'create',
  summary: 'Start a chart in a new folder',
  usage: 'NAME',
  run(session, { args }): void {
    session.requireArguments(args, 1, 1, 'NAME');
    const [path = ''] = args;
    session.io.out(`Creating ${path}\n`);
    writeChart(session.io.files, path, webChart(baseName(path), '0.1.0', '1.16.0'));
  },
});
