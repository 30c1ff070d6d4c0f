import { notSimulatedCommand } from '../../command-line/command.ts';
import { flag } from '../../command-line/flags.ts';
import { HelmError } from '../error.ts';
import { formatted, helmTable, OUTPUT_FLAGS } from '../output.ts';
import { patternOf } from '../regular-expression.ts';
import { chartsAt, isInRange } from '../repository/catalogue.ts';
import { readRepositories } from '../repository/repositories.ts';
import { defineCommand } from '../session.ts';

const repo = defineCommand({
  name: 'repo',
  summary: 'Search the repositories that were added',
  usage: '[keyword]',
  examples: [['Every version of a chart', 'helm search repo webapp --versions']],
  flags: {
    ...OUTPUT_FLAGS,
    versions: flag.bool('List every version, not only the newest.', { short: 'l' }),
    version: flag.string('Only versions in this range.'),
    regexp: flag.bool('Read the keyword as a regular expression.', { short: 'r' }),
    devel: flag.withoutEffect('bool', 'Take pre-releases too; the simulated repository has none.'),
    maxColWidth: flag.int('The widest that a column may be.', { default: 50 }),
    failOnNoResult: flag.bool('Exit with 1 if nothing is found.'),
  },
  run({ io }, { args, flags }): void {
    const known = readRepositories(io);
    if (known.length === 0) throw new HelmError('no repositories configured');
    const keyword = args.join(' ').toLowerCase();
    const isWanted = (text: string): boolean =>
      flags.regexp ? patternOf(keyword, 'i').test(text) : text.toLowerCase().includes(keyword);
    const rows = known
      .flatMap((repository) =>
        chartsAt(repository.url)
          .filter((chart) => isInRange(chart, flags.version))
          .map(({ metadata: { name, version, appVersion, description } }) => ({
            name: `${repository.name}/${name}`,
            version,
            app_version: appVersion,
            description,
          })),
      )
      .filter(
        ({ name, description }, index, all) =>
          isWanted(`${name} ${description}`) && (flags.versions || all[index - 1]?.name !== name),
      );
    if (rows.length === 0 && flags.failOnNoResult) throw new HelmError('no results found');
    const cells = [['NAME', 'CHART VERSION', 'APP VERSION', 'DESCRIPTION'], ...rows.map(Object.values)];
    io.out(
      formatted(flags.output, rows, () =>
        rows.length > 0 ? helmTable(cells, flags.maxColWidth) : 'No results found\n',
      ),
    );
  },
});

export const search = defineCommand({
  name: 'search',
  summary: 'Search for charts',
  subcommands: [notSimulatedCommand('hub', 'Search Artifact Hub', 'use helm search repo'), repo],
});
