import { formatTime } from '../../../base/dates.ts';
import { matchesRequirements, parseSelector, type Requirement } from '../../../base/labels.ts';
import { compareText, messageOf } from '../../../base/text.ts';
import { keyOf } from '../../../kube/api/objects.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { flag } from '../../command-line/flags.ts';
import { framed, HelmError } from '../error.ts';
import { ansicTime, formatted, helmTable, OUTPUT_FLAGS } from '../output.ts';
import { patternOf } from '../regular-expression.ts';
import { chartLabel, historyOf, labelsOf, type Release, revisionsIn } from '../release/release.ts';
import { defineCommand } from '../session.ts';

const STATES = ['deployed', 'failed', 'pending', 'superseded', 'uninstalled', 'uninstalling'] as const;

function requirementsIn(selector: string): Requirement[] {
  try {
    return parseSelector(selector);
  } catch (error) {
    throw new HelmError(messageOf(error));
  }
}

function listRow(release: Release, timeFormat: string): Record<string, string> {
  const { name, namespace, version, info, chart } = release;
  const updated = info.last_deployed.replace('T', ' ').replace(/(\.000)?Z$/, '');
  return {
    name,
    namespace,
    revision: String(version),
    updated: timeFormat ? formatTime(timeFormat, Date.parse(info.last_deployed)) : `${updated} +0000 UTC`,
    status: info.status,
    chart: chartLabel(release),
    app_version: chart.metadata.appVersion ?? '',
  };
}

export const list = defineCommand({
  name: 'list',
  aliases: ['ls'],
  summary: 'List releases',
  examples: [['In every namespace', 'helm list -A']],
  flags: {
    ...OUTPUT_FLAGS,
    allNamespaces: flag.bool('Look in every namespace.', { short: 'A' }),
    short: flag.bool('Print only the names.', { short: 'q' }),
    filter: flag.string('Only names that match this regular expression.', { short: 'f' }),
    noHeaders: flag.bool('Leave out the headings.'),
    date: flag.bool('Sort by the time of the last change.', { short: 'd' }),
    reverse: flag.bool('Reverse the order.', { short: 'r' }),
    max: flag.int('At most this many.', { short: 'm', default: 256 }),
    selector: flag.string('Only releases with these labels.', { short: 'l' }),
    offset: flag.int('Skip this many.'),
    timeFormat: flag.string('A Go layout for the time, such as 2006-01-02.'),
    uninstalling: flag.bool('Only releases that are being uninstalled.'),
    deployed: flag.bool('Only deployed releases.'),
    failed: flag.bool('Only failed releases.'),
    pending: flag.bool('Only releases in the middle of a change.'),
    superseded: flag.bool('Only revisions that a later one replaced.'),
    uninstalled: flag.bool('Only releases that were uninstalled with --keep-history.'),
  },
  run(session, { args, flags }): void {
    session.requireArguments(args, 0, 0);
    const { client, namespace } = session;
    const revisions = framed('list: failed to list', () =>
      revisionsIn(client, flags.allNamespaces ? undefined : namespace),
    );
    const latest = flags.superseded
      ? revisions
      : [...new Map(revisions.map((release) => [keyOf(release), release])).values()];
    const states = STATES.filter((state) => flags[state]);
    const pattern = patternOf(flags.filter);
    const orderOf = (release: Release): string => (flags.date ? release.info.last_deployed : release.name);
    const wanted = requirementsIn(flags.selector);
    const releases = latest
      .filter((release) => matchesRequirements(wanted, labelsOf(release)))
      .filter(
        ({ name, info }) =>
          pattern.test(name) && (states.length === 0 || states.some((state) => info.status.startsWith(state))),
      )
      .sort((a, b) => compareText(orderOf(a), orderOf(b)) * (flags.reverse ? -1 : 1))
      .slice(flags.offset)
      .slice(0, flags.max || undefined);
    const names = releases.map(({ name }) => name);
    const rows = releases.map((release) => listRow(release, flags.timeFormat));
    const headings = flags.noHeaders
      ? []
      : [['NAME', 'NAMESPACE', 'REVISION', 'UPDATED', 'STATUS', 'CHART', 'APP VERSION']];
    const table = (): string => (flags.short ? joinLines(names) : helmTable([...headings, ...rows.map(Object.values)]));
    session.io.out(formatted(flags.output, flags.short ? names : rows, table));
  },
});

export const history = defineCommand({
  name: 'history',
  aliases: ['hist'],
  summary: "List a release's revisions",
  usage: 'RELEASE_NAME',
  examples: [['Find the last revision that worked', 'helm history shop -n shop']],
  flags: { ...OUTPUT_FLAGS, max: flag.int('At most this many of the latest.', { default: 256 }) },
  run(session, { args, flags }): void {
    session.requireArguments(args, 1, 1);
    const rows = historyOf(session.client, session.namespace, args[0] ?? '')
      .slice(-flags.max)
      .map((release) => {
        const { version, info, chart } = release;
        return {
          revision: version,
          updated: info.last_deployed,
          status: info.status,
          chart: chartLabel(release),
          app_version: chart.metadata.appVersion ?? '',
          description: info.description,
        };
      });
    if (rows.length === 0) throw new HelmError('release: not found');
    const cells = rows.map((row) => Object.values({ ...row, updated: ansicTime(row.updated) }));
    const headings = ['REVISION', 'UPDATED', 'STATUS', 'CHART', 'APP VERSION', 'DESCRIPTION'];
    session.io.out(formatted(flags.output, rows, () => helmTable([headings, ...cells])));
  },
});
