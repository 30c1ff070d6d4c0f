import { sumOf } from '../../base/sums.ts';
import { messageOf } from '../../base/text.ts';
import type { CheckResult, TaskResult } from '../history/records.ts';
import { type Bystander, brokenBystanders } from './bystanders.ts';
import type { Check } from './checks.ts';
import type { Scene } from './scene.ts';

export function pointsOf(checks: readonly { points: number }[]): number {
  return sumOf(checks, ({ points }) => points);
}

function scoreOf(results: readonly CheckResult[]): number {
  const net = sumOf(results, ({ passed, points, penalty }) => (passed ? points : -(penalty ?? 0)));
  return Math.max(0, net);
}

/** Judges the state that is left, and changes nothing in it. */
export function gradeChecks(checks: readonly Check[], scene: Scene, bystanders: readonly Bystander[] = []): TaskResult {
  let fault: string | undefined;
  const results = checks.map(({ title, points, penalty, condition }): CheckResult => {
    try {
      const { passed, wanted, found, nearMiss } = condition(scene);
      return { title, passed, points, penalty, wanted, found, nearMiss: passed ? undefined : nearMiss };
    } catch (error) {
      fault ??= `the check "${title}" could not be run: ${messageOf(error)}`;
      return { title, passed: false, points, penalty, wanted: title, found: 'unknown, by a fault of the trainer' };
    }
  });
  results.push(...brokenBystanders(bystanders, scene.view, pointsOf(checks)));
  return { score: scoreOf(results), max: pointsOf(checks), checks: results, fault };
}
