import { counted } from '../../../base/text.ts';
import { linesOf } from '../../../shell/bytes.ts';
import { referenceOf, searchAdvice } from '../../../trainer/coach/pages/reference.ts';
import { letterOf } from '../../../trainer/grader/choice.ts';
import type { AttemptRecord, CheckResult, TaskRecord, TaskResult } from '../../../trainer/history/records.ts';
import { type Outcome, outcomeOf } from '../../../trainer/review/scores.ts';
import type { TaskStudy } from '../../../trainer/study/study-task.ts';
import { clockTime, pointsOf } from '../../text/figures.ts';
import { scriptLines } from '../../text/highlight.ts';
import { referenceRow } from '../../text/link.ts';
import { inline, prose } from '../../text/markdown.ts';
import { broken, hang, READING_WIDTH, section } from '../../text/rows.ts';
import { alert, bad, bold, caution, dim, good } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { circumstancesOf } from './circumstances.ts';
import { nearFitRows, tipRows } from './findings.ts';

const VERDICTS: Record<Outcome, string> = {
  solved: good('✓ Solved'),
  partly: `${caution('◐')} Partly solved`,
  failed: bad('✗ Not solved'),
  ungraded: 'Not graded',
};

function detail(label: string, text: string | undefined, width: number): string[] {
  return linesOf(text ?? '').flatMap((line, index) =>
    hang(`    ${dim((index === 0 ? label : '').padEnd(10))}`, inline(line), width),
  );
}

function worthOf({ points, penalty, passed }: CheckResult): string {
  if (penalty === undefined) return counted(points, 'point');
  return passed ? 'kept' : `costs ${counted(penalty, 'point')}`;
}

function checkRows(check: CheckResult, width: number): string[] {
  const title = hang(
    check.passed ? good('✓ ') : bad('✗ '),
    `${inline(check.title)} ${dim(`(${worthOf(check)})`)}`,
    width,
  );
  return [
    ...title,
    ...detail('wanted', check.wanted, width),
    ...detail('found', check.found, width),
    ...detail('near miss', check.nearMiss, width),
  ];
}

function optionRows({ options = [], chosen = [] }: TaskRecord, width: number): string[] {
  return options.flatMap(({ text, correct, why }, index) => {
    const choice = chosen.includes(index) ? bold(' ← your answer') : '';
    const lead = `${correct ? good('✓') : bad('✗')} ${letterOf(index)}) `;
    return [
      ...hang(lead, inline(text) + choice, width),
      ...hang('     ', inline(why.replace(/\s+/g, ' ').trim()), width),
    ];
  });
}

function verdictRows(task: TaskRecord, result: TaskResult, record: AttemptRecord, width: number): string[] {
  if (result.fault !== undefined) {
    return hang(
      `${alert(' ! ')} `,
      `A fault of the trainer left this task out of the score: ${visible(result.fault)}`,
      width,
    );
  }
  const time = record.tasks.length === 1 ? circumstancesOf(record) : `Took ${clockTime(task.seconds)}`;
  const help = [...new Set(task.help.map(({ kind }) => visible(kind)))].join(', ');
  const facts = [time, `budget ${clockTime(task.question.minutes * 60)}`, ...(help ? [`help taken: ${help}`] : [])];
  return [
    bold(`${VERDICTS[outcomeOf(result)]} · ${pointsOf(result)} points`),
    ...hang('', dim(facts.join(' · ')), width),
    ...(task.wrongHost ? ['', ...hang(`${alert(' ! ')} `, inline(task.wrongHost), width)] : []),
  ];
}

function lookUpRows({ question: { domain }, explanation }: TaskRecord, width: number): string[] {
  const page = referenceOf({ domain, explanation });
  return page ? [referenceRow(page, width), ...prose(searchAdvice(page), width)] : [];
}

export function checksPage(task: TaskRecord, fullWidth: number, record: AttemptRecord, study?: TaskStudy): string[] {
  const width = Math.min(fullWidth, READING_WIDTH);
  const result = task.result ?? { score: 0, max: 0, checks: [] };
  const explanation = [
    ...section('Explanation', prose(task.explanation, width)),
    ...section('Look it up', lookUpRows(task, width)),
  ];
  const verdict = verdictRows(task, result, record, width);
  if (task.options) return [...verdict, '', ...prose(task.text, width), '', ...optionRows(task, width), ...explanation];
  return [
    ...verdict,
    '',
    ...result.checks.flatMap((check) => checkRows(check, width)),
    ...nearFitRows(study?.nearFits ?? [], fullWidth),
    ...tipRows(task.tips ?? [], width),
    ...section('Solution', broken(scriptLines(task.solution.trimEnd()), fullWidth, '  ')),
    ...explanation,
    ...section('The task', prose(task.text, width)),
  ];
}
