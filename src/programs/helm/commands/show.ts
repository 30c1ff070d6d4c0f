import { toYaml } from '../../../base/yaml/write.ts';
import { type Chart, crdFilesOf, textOf } from '../chart/chart.ts';
import { locateChart, SOURCE_FLAGS } from '../chart/locate.ts';
import { defineCommand, type HelmCommand } from '../session.ts';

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

function part(name: string, summary: string, textFor: (chart: Chart) => string): HelmCommand {
  return defineCommand({
    name,
    summary,
    usage: USAGE,
    flags: SOURCE_FLAGS,
    run(session, { args, flags }): void {
      session.requireArguments(args, 1, 1, USAGE);
      session.io.out(textFor(locateChart(session.io, args[0] ?? '', flags)));
    },
  });
}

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
    part('values', 'Print its default values', valuesText),
  ],
});
