import { renderJsonPath } from '../../../base/jsonpath/evaluate.ts';
import { JsonPathError, parseJsonPath } from '../../../base/jsonpath/parse.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import { type Chart, crdFilesOf, textOf } from '../chart/chart.ts';
import { locateChart, SOURCE_FLAGS } from '../chart/locate.ts';
import { plain } from '../chart/values.ts';
import { HelmError } from '../error.ts';
import { defineCommand, type HelmCommand, type HelmSession } from '../session.ts';

const USAGE = '[CHART]';

const asBlock = (text: string): string => text && `${text}\n`;

const metadataText = ({ metadata }: Chart): string => asBlock(toYaml(metadata));
const valuesText = (chart: Chart): string => asBlock(textOf(chart, 'values.yaml'));
const readmeText = (chart: Chart): string => asBlock(textOf(chart, 'README.md'));
const definitionsText = (chart: Chart): string =>
  crdFilesOf(chart)
    .map(({ content }) => `---\n${content.replace(/^---\n/, '')}\n`)
    .join('');

function allText(chart: Chart): string {
  return (
    [metadataText(chart), valuesText(chart), readmeText(chart)].filter(Boolean).join('---\n') + definitionsText(chart)
  );
}

function namedChart(session: HelmSession, args: readonly string[], flags: FlagValues<typeof SOURCE_FLAGS>): Chart {
  session.requireArguments(args, 1, 1);
  return locateChart(session.io, args[0] ?? '', flags);
}

function part(name: string, summary: string, textFor: (chart: Chart) => string): HelmCommand {
  return defineCommand({
    name,
    summary,
    usage: USAGE,
    flags: SOURCE_FLAGS,
    run: (session, { args, flags }) => session.io.out(textFor(namedChart(session, args, flags))),
  });
}

function valuesAt({ values }: Chart, path: string): string {
  try {
    return renderJsonPath(parseJsonPath(path), plain(values));
  } catch (error) {
    throw error instanceof JsonPathError ? new HelmError(`error parsing jsonpath ${path}: ${error.message}`) : error;
  }
}

const values = defineCommand({
  name: 'values',
  summary: 'Print its default values',
  usage: USAGE,
  flags: { ...SOURCE_FLAGS, jsonpath: flag.string('Print only what this JSONPath finds.') },
  run(session, { args, flags }): void {
    const chart = namedChart(session, args, flags);
    session.io.out(flags.jsonpath ? valuesAt(chart, flags.jsonpath) : valuesText(chart));
  },
});

export const show = defineCommand({
  name: 'show',
  aliases: ['inspect'],
  summary: 'Print a part of a chart',
  examples: [['Find the name of a value', 'helm show values example/webapp']],
  subcommands: [
    part('all', 'Print all of the parts below', allText),
    part('chart', 'Print its name, versions and description', metadataText),
    part('crds', 'Print the files of its crds folder', definitionsText),
    part('readme', 'Print its README', readmeText),
    values,
  ],
});
