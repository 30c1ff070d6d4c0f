import { joinPath } from '../../../shell/paths.ts';
import type { Invocation } from '../../../shell/program.ts';
import { flag } from '../../command-line/flags.ts';
import { configured, crdFilesOf } from '../chart/chart.ts';
import { givenValues } from '../chart/given-values.ts';
import { pathPattern } from '../chart/patterns.ts';
import { SchemaViolation } from '../chart/schema.ts';
import { HelmError } from '../error.ts';
import type { Release } from '../release/release.ts';
import { documentsText, InvalidYaml, sourcedText, sourceOf, splitDocuments } from '../render/documents.ts';
import { defineCommand, type HelmSession } from '../session.ts';
import { checkName, DRAFT_FLAGS, draftRelease, installableChart, NAMING_FLAGS, nameAndChart } from './draft.ts';

function onlyFrom(text: string, template: string): string {
  const documents = splitDocuments(text).filter((document) =>
    pathPattern(template).test(sourceOf(document).replace(/^[^/]+\//, '')),
  );
  if (documents.length === 0) throw new HelmError(`could not find template ${template} in chart`);
  return documents.map((document) => `---\n${document}\n`).join('');
}

function writeFiles({ files, out }: Invocation, folder: string, text: string): void {
  const written = new Set<string>();
  for (const document of splitDocuments(text)) {
    const path = joinPath(folder, sourceOf(document));
    if (!written.has(path)) files.write(path, '', { parents: true });
    written.add(path);
    files.append(path, `---\n${document.trimEnd()}\n`);
    out(`wrote ${path}\n`);
  }
  out('\n');
}

function withAdvice({ io, flags: { debug } }: HelmSession, draft: () => Release): Release {
  try {
    return draft();
  } catch (error) {
    if (debug && error instanceof InvalidYaml) io.out(error.rendered);
    if (debug || !(error instanceof HelmError) || error instanceof SchemaViolation) throw error;
    throw new HelmError(`${error.message}\n\nUse --debug flag to render out invalid YAML`);
  }
}

export const template = defineCommand({
  name: 'template',
  summary: "Print a chart's manifest without installing it",
  usage: '[NAME] [CHART]',
  examples: [
    ['Save what a release would hold', 'helm template shop example/webapp --version 1.3.1 -n shop > shop.yaml'],
  ],
  flags: {
    ...DRAFT_FLAGS,
    ...NAMING_FLAGS,
    showOnly: flag.stringArray('Print only this template, such as templates/service.yaml.', { short: 's' }),
    includeCrds: flag.bool("Print the files of the chart's crds folder too."),
    skipTests: flag.bool('Leave out the test hooks.'),
    outputDir: flag.string('Write a file for each template into this folder.', { values: 'files' }),
    releaseName: flag.bool("With --output-dir, write into a folder of the release's name."),
    validate: flag.bool('The old name of --dry-run=server.', {
      hidden: true,
      deprecated: "use '--dry-run=server' instead",
    }),
    isUpgrade: flag.bool('Render as for an upgrade.'),
    kubeVersion: flag.string('The version that .Capabilities gives.'),
    apiVersions: flag.stringSlice('More API versions for .Capabilities.', { short: 'a' }),
  },
  async run(session, { args, flags }): Promise<void> {
    session.requireArguments(args, 1, Number.POSITIVE_INFINITY);
    const { io } = session;
    const { isUpgrade, kubeVersion, apiVersions } = flags;
    const [name, reference] = nameAndChart(session, args, flags.generateName, 'release-name');
    const chart = installableChart(session, reference, flags);
    const values = await givenValues(io, flags);
    checkName(session, name);
    const definitions = crdFilesOf(configured(chart, values)).map(({ source, content }) =>
      sourcedText(source, content),
    );
    const client = flags.validate || flags.dryRun === 'server' ? session.client : undefined;
    const request = { name, revision: 1, isUpgrade, kubeVersion, apiVersions, client };
    const { manifest, hooks = [] } = withAdvice(session, () =>
      draftRelease(session, { chart, values, flags }, request, ''),
    );
    const shownHooks = hooks.filter(({ events }) => !flags.noHooks && !(flags.skipTests && events.includes('test')));
    const text = `${((flags.includeCrds ? definitions.join('') : '') + manifest).trim()}\n${documentsText(shownHooks)}`;
    if (flags.outputDir) writeFiles(io, flags.releaseName ? joinPath(flags.outputDir, name) : flags.outputDir, text);
    else io.out(flags.showOnly.length > 0 ? flags.showOnly.map((only) => onlyFrom(text, only)).join('') : text);
  },
});
