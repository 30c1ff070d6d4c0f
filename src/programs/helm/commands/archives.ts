import { baseName, joinPath } from '../../../shell/paths.ts';
import { flag } from '../../command-line/flags.ts';
import { isVersion, refuseMissing } from '../chart/chart.ts';
import { updateDependencies } from '../chart/dependencies.ts';
import { DOWNLOAD_FLAGS, fetchChart, loadLocalChart, SOURCE_FLAGS, saveArchive, writeChart } from '../chart/locate.ts';
import { HelmError } from '../error.ts';
import { starterChart } from '../repository/charts/starter.ts';
import { defineCommand } from '../session.ts';

const LEAVE_UNSIGNED = 'leave the archive unsigned';
const DESTINATION_FLAGS = {
  destination: flag.string('The folder to write to.', { short: 'd', default: '.', values: 'files' }),
};

export const pull = defineCommand({
  name: 'pull',
  aliases: ['fetch'],
  summary: 'Download a chart',
  usage: '[chart URL | repo/chartname] [...]',
  examples: [['Unpack it, to read or change it', 'helm pull example/webapp --version 1.3.1 --untar']],
  flags: {
    ...SOURCE_FLAGS,
    ...DESTINATION_FLAGS,
    prov: flag.notSimulated('bool', 'the charts are not signed'),
    untar: flag.bool('Unpack it into a folder.'),
    untardir: flag.string('With --untar, the folder to put that one in.', { default: '.' }),
  },
  run(session, { args, flags }): void {
    session.requireArguments(args, 1, Number.POSITIVE_INFINITY);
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
    ...DOWNLOAD_FLAGS,
    dependencyUpdate: flag.bool('Fetch its dependencies first.', { short: 'u' }),
    sign: flag.notSimulated('bool', LEAVE_UNSIGNED),
    key: flag.notSimulated('string', LEAVE_UNSIGNED),
    passphraseFile: flag.notSimulated('string', LEAVE_UNSIGNED),
  },
  run({ io }, { args, flags }): void {
    if (args.length === 0) throw new HelmError('need at least one argument, the path to the chart');
    for (const path of args) {
      if (flags.dependencyUpdate) updateDependencies(io, path);
      const chart = loadLocalChart(io.files, path);
      if (flags.version && !isVersion(flags.version)) throw new HelmError('invalid semantic version');
      refuseMissing(chart);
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
  flags: { starter: flag.notSimulated('string', 'copy the folder', { short: 'p' }) },
  run(session, { args }): void {
    session.requireArguments(args, 1, 1);
    const [path = ''] = args;
    session.io.out(`Creating ${path}\n`);
    writeChart(session.io.files, path, starterChart(baseName(path)));
    session.io.files.makeFolder(joinPath(path, 'charts'));
  },
});
