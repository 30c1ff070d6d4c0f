import type { CheckResult, TaskResult } from '../history/records.ts';

export function detailOf({ passed, wanted, found, nearMiss }: CheckResult): string {
  return passed ? found : `Wanted: ${wanted}. Found: ${found}.${nearMiss ? ` ${nearMiss}` : ''}`;
}

function marksOf({ passed, points, penalty }: CheckResult): string {
  if (penalty === undefined) return `${passed ? points : 0}/${points}`;
  return passed ? 'kept' : `-${penalty}`;
}

function linesOf(check: CheckResult): string[] {
  const heading = `${check.passed ? '✓' : '✗'} ${check.title} (${marksOf(check)})`;
  if (check.passed) return [heading];
  const nearMiss = check.nearMiss ? [`    ${check.nearMiss}`] : [];
  return [heading, `    wanted: ${check.wanted}`, `    found:  ${check.found}`, ...nearMiss];
}

/** A result as plain text, for `check` and `grade`. */
export function formatResult({ score, max, checks, fault }: TaskResult): string {
  const last = fault ? `Left out of the score for a fault of the trainer: ${fault}` : `Score: ${score}/${max}`;
  return `${[...checks.flatMap(linesOf), last].join('\n')}\n`;
}
