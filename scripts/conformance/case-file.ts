// The .case format, which docs/conformance.md describes.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { linesOf } from '../../src/shell/bytes.ts';

export interface Step {
  /** The comments and blank lines before it. */
  notes: string[];
  command: string;
  stdout: string[];
  stderr: string[];
  status: number;
}

export const CASES_FOLDER = 'test/conformance/cases';

/** The file itself, or all the cases below a folder. */
export function findCases(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.case'));
  return names.sort().map((name) => join(path, name));
}

export function parseCase(text: string): Step[] {
  const steps: Step[] = [];
  const notes: string[] = [];
  for (const line of linesOf(text)) {
    const [marker, content, step] = [line[0], line.slice(2), steps.at(-1)];
    if (marker === undefined || marker === '#') notes.push(line);
    else if (line.startsWith('$ '))
      steps.push({ notes: notes.splice(0), command: content, stdout: [], stderr: [], status: 0 });
    else if (step && marker === '>') step.command += `\n${content}`;
    else if (step && marker === '|') step.stdout.push(content);
    else if (step && marker === '!') step.stderr.push(content);
    else if (step && marker === '?') step.status = Number(content);
    else throw new Error(`not a line of a case: ${line}`);
  }
  return steps;
}

export function formatCase(steps: Step[]): string {
  const marked = (marker: string, lines: string[]): string[] =>
    lines.map((line) => (line ? `${marker} ${line}` : marker));
  const lines = steps.flatMap(({ notes, command, stdout, stderr, status }) => {
    const [first, ...more] = command.split('\n');
    const results = [...marked('|', stdout), ...marked('!', stderr), ...(status === 0 ? [] : [`? ${status}`])];
    return [...notes, `$ ${first}`, ...marked('>', more), ...results];
  });
  return `${lines.join('\n')}\n`;
}

/** Whether the simulator is known to answer otherwise: the line before the step is `# differs: REASON`. */
export function isKnownDifference({ notes }: Step): boolean {
  return /^# differs: \S/.test(notes.at(-1) ?? '');
}
