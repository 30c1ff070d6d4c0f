import { hash } from 'node:crypto';
import semver from 'semver';
import { joinPath } from '../../../shell/paths.ts';
import { flag } from '../../command-line/flags.ts';
import { loadLocalChart } from '../chart/locate.ts';
import { formatted } from '../output.ts';
import { defineCommand } from '../session.ts';

export const index = defineCommand({
  name: 'index',
  summary: 'Write an index.yaml of the archives in a folder',
  usage: '[DIR]',
  flags: {
    url: flag.string('Where the archives will be served.'),
    json: flag.bool('Write it as JSON.'),
    merge: flag.notSimulated('string', 'keep all the archives in the folder'),
  },
  run(session, { args, flags }): void {
    session.requireArguments(args, 1, 1);
    const { files, now } = session.io;
    const [folder = ''] = args;
    const created = new Date(now()).toISOString();
    const charts = files
      .list(folder)
      .filter((name) => name.endsWith('.tgz'))
      .map((name) => ({
        ...loadLocalChart(files, joinPath(folder, name)).metadata,
        created,
        digest: hash('sha256', files.readBytes(joinPath(folder, name))),
        urls: [flags.url ? `${flags.url.replace(/\/$/, '')}/${name}` : name],
      }))
      .sort((a, b) => semver.rcompare(semver.coerce(a.version) ?? '', semver.coerce(b.version) ?? ''));
    const entries = Object.fromEntries(charts.map(({ name }) => [name, charts.filter((chart) => chart.name === name)]));
    const text = formatted(flags.json ? 'json' : 'yaml', { apiVersion: 'v1', entries, generated: created }, String);
    files.write(joinPath(folder, 'index.yaml'), text);
  },
});
