import { joinLines } from '../../../shell/bytes.ts';
import { joinPath } from '../../../shell/paths.ts';
import { flag } from '../../command-line/flags.ts';
import type { Chart } from '../chart/chart.ts';
import { findingsFor } from '../chart/findings.ts';
import { givenValues, VALUE_FLAGS } from '../chart/given-values.ts';
import { HelmError } from '../error.ts';
import type { Rendered } from '../render/documents.ts';
import { render } from '../render/render.ts';
import { defineCommand, type HelmSession } from '../session.ts';
import { renderSurroundings } from './draft.ts';

function renderLeniently(session: HelmSession, chart: Chart, kubeVersion: string): Rendered {
  return render(chart, {
    ...renderSurroundings(session),
    name: 'test-release',
    revision: 1,
    isUpgrade: false,
    kubeVersion,
    onRefusal(by, message): void {
      if (by === 'fail') session.log('INFO', 'funcMap fail', { message });
      else session.log('WARN', 'missing required value', { message });
    },
  });
}

export const lint = defineCommand({
  name: 'lint',
  summary: 'Check that a chart loads and renders',
  usage: 'PATH',
  flags: {
    ...VALUE_FLAGS,
    strict: flag.bool('Fail on warnings too.'),
    quiet: flag.bool('Print only warnings and errors.'),
    kubeVersion: flag.string('The version that .Capabilities gives.'),
    withSubcharts: flag.notSimulated('bool', 'name the subcharts too'),
  },
  async run(session, { args: paths, flags }): Promise<void> {
    const { io } = session;
    session.requireArguments(paths, 1, Number.POSITIVE_INFINITY);
    const options = {
      values: await givenValues(io, flags),
      skipSchemaValidation: flags.skipSchemaValidation,
      render: (chart: Chart) => renderLeniently(session, chart, flags.kubeVersion),
    };
    const reports = paths.map((path) => {
      const marker = path.endsWith('.tgz') ? path : joinPath(path, 'Chart.yaml').replace(/^\.\//, '');
      const absence = `Error unable to check Chart.yaml file in chart: stat ${marker}: no such file or directory`;
      if (!io.files.stat(marker)) return { path, lines: [absence], hasFailed: true };
      const found = findingsFor(io.files, path, options).filter(({ level }) => !flags.quiet || level !== 'INFO');
      return {
        path,
        lines: found.map(({ level, part, message }) => `[${level}] ${part}: ${message}`),
        hasFailed: found.some(({ level }) => level === 'ERROR' || (flags.strict && level === 'WARNING')),
      };
    });
    const shown = reports.filter(({ lines }) => !flags.quiet || lines.length > 0);
    io.out(joinLines(shown.flatMap(({ path, lines }) => [`==> Linting ${path}`, ...lines, ''])));
    const failed = reports.filter(({ hasFailed }) => hasFailed).length;
    const summary = `${paths.length} chart(s) linted, ${failed} chart(s) failed`;
    if (failed > 0) throw new HelmError(summary);
    if (shown.length > 0) io.out(`${summary}\n`);
  },
});
