import { joinLines } from '../../../shell/bytes.ts';
import { flag } from '../../command-line/flags.ts';
import { givenValues, VALUE_FLAGS } from '../chart/given-values.ts';
import { loadLocalChart } from '../chart/locate.ts';
import type { Values } from '../chart/values.ts';
import { HelmError } from '../error.ts';
import { defineCommand, type HelmSession } from '../session.ts';
import { draftRelease } from './draft.ts';

function findingsFor(session: HelmSession, path: string, values: Values): string[] {
  const findings: string[] = [];
  let part = 'Chart.yaml';
  try {
    const chart = loadLocalChart(session.io.files, path);
    if (!chart.metadata.icon) findings.push('[INFO] Chart.yaml: icon is recommended');
    if (!chart.files.has('values.yaml')) findings.push('[INFO] values.yaml: file does not exist');
    part = 'templates/';
    draftRelease(session, chart, values, { name: 'test-release', revision: 1, isUpgrade: false }, '');
  } catch (error) {
    if (!(error instanceof HelmError)) throw error;
    findings.push(`[ERROR] ${part}: ${error.message}`);
  }
  return findings;
}

export const lint = defineCommand({
  name: 'lint',
  summary: 'Check that a chart loads and renders',
  usage: 'PATH',
  flags: { ...VALUE_FLAGS, strict: flag.withoutEffect('bool', 'Fail on warnings too; these checks give none.') },
  async run(session, { args, flags }): Promise<void> {
    const paths = args.length > 0 ? args : ['.'];
    const values = await givenValues(session.io, flags);
    let failed = 0;
    for (const path of paths) {
      const findings = findingsFor(session, path, values);
      if (findings.some((line) => line.startsWith('[ERROR]'))) failed++;
      session.io.out(joinLines([`==> Linting ${path}`, ...findings, '']));
    }
    const summary = `${paths.length} chart(s) linted, ${failed} chart(s) failed`;
    if (failed > 0) throw new HelmError(summary);
    session.io.out(`${summary}\n`);
  },
});
