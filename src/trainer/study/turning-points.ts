import type { CheckResult, CommandEntry, TaskResult } from '../history/records.ts';
import { printedBy } from '../review/commands.ts';
import { lineThatTells } from '../walkthrough/step.ts';
import type { WalkedStep } from '../walkthrough/walk.ts';

/** So many commands after a telling line, the learner has gone past it. */
const COMMANDS_TO_ACT = 5;
/** Shorter text, such as `Running`, could be on any screen. */
const DISTINCTIVE_LENGTH = 10;

/** What came of a command. `overlooked` has the telling line, and its meaning as the note. */
export type TurningPoint =
  { kind: 'held' | 'broke'; check: string } | { kind: 'overlooked'; line: string; note: string };

export type TurningPoints = Map<CommandEntry, TurningPoint[]>;

/** The guard for bystanders is in a result only while it is broken. */
export function changesBetween(before: TaskResult, after: TaskResult): TurningPoint[] {
  const holdsIn = ({ checks }: TaskResult, title: string): boolean =>
    checks.find((check: CheckResult) => check.title === title)?.passed ?? true;
  const titles = new Set([...before.checks, ...after.checks].map(({ title }) => title));
  return [...titles]
    .filter((title) => holdsIn(before, title) !== holdsIn(after, title))
    .map((check) => ({ kind: holdsIn(after, check) ? 'held' : 'broke', check }));
}

/** The last look before each fix is the one that tells what is wrong. */
function diagnosesIn(steps: readonly WalkedStep[]): WalkedStep[] {
  const told = steps.filter(({ phase, tells }) => phase === 'fix' || (phase === 'look' && tells !== undefined));
  return told.filter(({ phase, tells = '' }, index) => {
    const isLate = told.slice(index + 1, index + 3).some((later) => later.phase === 'fix');
    return phase === 'look' && isLate && tells.length >= DISTINCTIVE_LENGTH;
  });
}

/** Marks where a telling line was first on the screen, unless a check began to hold soon after. */
export function markOverlooked(
  points: TurningPoints,
  commands: readonly CommandEntry[],
  steps: readonly WalkedStep[],
  isSolved: boolean,
): void {
  for (const { tells = '', note } of diagnosesIn(steps)) {
    const lines = commands.map((command) => lineThatTells(printedBy(command), tells));
    const index = lines.findIndex((line) => line !== undefined);
    const [command, line] = [commands[index], lines[index]];
    if (!command || line === undefined) continue;
    const patience = isSolved ? Math.max(COMMANDS_TO_ACT, steps.length) : COMMANDS_TO_ACT;
    const soon = commands.slice(index, index + 1 + patience);
    if (soon.some((each) => points.get(each)?.some(({ kind }) => kind === 'held'))) continue;
    points.set(command, [...(points.get(command) ?? []), { kind: 'overlooked', line: line.trim(), note }]);
  }
}
