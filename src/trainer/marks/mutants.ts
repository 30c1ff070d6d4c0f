import { callsOf, mayChangeSomething, type TypedCommand } from '../habits/calls.ts';

/** An answer that was made from the solution, or from a list of shortcuts. */
export interface MadeAnswer {
  kind: 'mutant' | 'shortcut';
  /** What a question's `equivalent` names it by. */
  name: string;
  script: string;
}

function omissions(commands: readonly TypedCommand[]): MadeAnswer[] {
  const changing = commands.filter((command) => callsOf(command).some(mayChangeSomething));
  // Without its only change, a solution is the untouched task.
  if (changing.length < 2) return [];
  return changing.map((omitted) => ({
    kind: 'mutant',
    name: `without ${omitted.text.split('\n')[0]}`,
    script: commands.flatMap((command) => (command === omitted ? [] : command.text)).join('\n'),
  }));
}

/** The words between backticks, and the numbers outside them. */
function statedValues(task: string): string[] {
  const code = task.match(/`[^`]+`/g)?.flatMap((span) => span.match(/\w[\w.-]*\w|\w/g) ?? []) ?? [];
  const numbers = task.replace(/`[^`]+`/g, '').match(/\b\d+(Mi|Gi|m)?\b/g) ?? [];
  return [...new Set([...code, ...numbers])];
}

/** A slip of the same sort: the next number, or one more letter. */
function slipIn(value: string): string {
  return /\d/.test(value) ? value.replace(/\d+(?=\D*$)/, (digits) => String(Number(digits) + 1)) : `${value}x`;
}

function changedValues(task: string, solution: string): MadeAnswer[] {
  return statedValues(task).flatMap((value) => {
    const whole = new RegExp(`(?<![\\w.-])${value.replaceAll('.', '\\.')}(?![\\w-]|\\.\\w)`, 'g');
    const script = solution.replace(whole, slipIn(value));
    return script === solution ? [] : { kind: 'mutant' as const, name: `with another ${value}`, script };
  });
}

/** The solution with one changing command left out, or with one value that the task states changed. */
export function mutantsOf(task: string, solution: string, commands: readonly TypedCommand[]): MadeAnswer[] {
  return [...omissions(commands), ...changedValues(task, solution)];
}
