// A case runs as one shell script, with a mark on both streams after each step.
import { linesOf } from '../../src/shell/bytes.ts';
import type { Step } from './case-file.ts';

const END_OF_STEP = '@@step@@';

/** The status of a step that never ended. */
export const UNFINISHED = -1;

export function scriptOf(steps: Step[], afterStep = ''): string {
  const marks = `echo "${END_OF_STEP}$?"\necho "${END_OF_STEP}" >&2\n`;
  return steps.map(({ command }) => `${command}\n${marks}${afterStep}`).join('');
}

/** For the real bash, which lacks the exam's alias. */
export function bashScriptOf(steps: Step[], afterStep: string): string {
  return `shopt -s expand_aliases\nalias k=kubectl\n${scriptOf(steps, afterStep)}`;
}

export function countFinished(stdout: string): number {
  return stdout.split(END_OF_STEP).length - 1;
}

/** Shares out what the script printed among its steps. */
export function resultsOf(steps: Step[], stdout: string, stderr: string): Step[] {
  const outputsAndStatuses = stdout.split(new RegExp(`${END_OF_STEP}(\\d+)\n`));
  const errors = stderr.split(`${END_OF_STEP}\n`);
  return steps.map((step, index) => ({
    ...step,
    stdout: linesOf(outputsAndStatuses[2 * index] ?? ''),
    stderr: linesOf(errors[index] ?? ''),
    status: Number(outputsAndStatuses[2 * index + 1] ?? UNFINISHED),
  }));
}
