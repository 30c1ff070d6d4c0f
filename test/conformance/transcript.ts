// The .case format: `$` a command, `>` more of it, `|` its stdout, `!` its stderr, `?` its status, `#` a note.

export interface Step {
  command: string;
  stdout: string[];
  stderr: string[];
  status: number;
}

const END_OF_STEP = '@@end-of-step@@';

export function parseCase(text: string): Step[] {
  const steps: Step[] = [];
  for (const line of text.split('\n')) {
    const [marker, content, step] = [line[0], line.slice(2), steps.at(-1)];
    if (marker === undefined || marker === '#') continue;
    if (marker === '$') steps.push({ command: content, stdout: [], stderr: [], status: 0 });
    else if (step && marker === '>') step.command += `\n${content}`;
    else if (step && marker === '|') step.stdout.push(content);
    else if (step && marker === '!') step.stderr.push(content);
    else if (step && marker === '?') step.status = Number(content);
    else throw new Error(`not a line of a case: ${line}`);
  }
  return steps;
}

/** One script for the whole case, which marks both streams after each step. */
export function scriptOf(steps: Step[]): string {
  return steps.map(({ command }) => `${command}\necho "${END_OF_STEP}$?"\necho ${END_OF_STEP} >&2\n`).join('');
}

const linesOf = (text = ''): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));

/** Shares out what the script printed among its steps. One that never finished has status -1. */
export function resultsOf(steps: Step[], stdout: string, stderr: string): Step[] {
  const outputsAndStatuses = stdout.split(new RegExp(`${END_OF_STEP}(\\d+)\n`));
  const errors = stderr.split(`${END_OF_STEP}\n`);
  return steps.map(({ command }, index) => ({
    command,
    stdout: linesOf(outputsAndStatuses[2 * index]),
    stderr: linesOf(errors[index]),
    status: Number(outputsAndStatuses[2 * index + 1] ?? -1),
  }));
}
