// Hides what differs between two runs on a real cluster, and nothing else.
import { isDeepStrictEqual } from 'node:util';
import type { Step } from './case-file.ts';

const HIDDEN = '…';

const VOLATILE: Record<string, RegExp> = {
  timestamp: /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g,
  describedTime: /\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d [+-]\d{4}/g,
  goTime: /\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d+)? \+0000 UTC/g,
  digest: /\b([0-9a-f]{64}|[0-9a-f]{32})\b/g,
  editedCopy: /(?<=kubectl-edit-)\d+/g,
  uid: /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g,
  resourceVersion: /(?<=resourceVersion"?: "|Resource Version: +)\d+/g,
  podOrServiceAddress: /\b10\.(244|9[6-9]|10\d|11[01])\.\d+\.\d+\b(?!\/)/g,
  nodePort: /(?<=\d:)3[0-2]\d{3}(?=\/)/g,
  server: /(?<=https:\/\/)[\w.]+:\d+/g,
  templateHash: /(?<=[-=]|hash: )[bcdf4-9]{7,10}\b/g,
  nameSuffix: /(?<=-)[bcdfghjklmnpqrstvwxz24-9]{5}\b/g,
};
const AGE_HEADING = /(?<=^|\s\s)(AGE|Age|LAST SEEN|DURATION)(?=\s\s|$)/g;
const AGE_CELL = /^\d+[smhdy]\S*( \(x\d+ over \S+\))?/;
const AGE_WITHOUT_HEADING = /(?<=\s)(\d+[smhd]){1,2}(?=\s\s|$)/g;

function hideAges(lines: string[]): string[] {
  let columns: number[] = [];
  return lines.map((line) => {
    const headings = [...line.matchAll(AGE_HEADING)].map(({ index }) => index);
    if (headings.length > 0 || line === '') columns = headings;
    return columns.reduceRight((text, at) => text.slice(0, at) + text.slice(at).replace(AGE_CELL, HIDDEN), line);
  });
}

/** Generated names decide the order of their rows. */
function sortGeneratedRows(lines: string[]): string[] {
  const sorted: string[] = [];
  const run: string[] = [];
  for (const line of lines) {
    if (line.includes(`-${HIDDEN}`)) run.push(line);
    else sorted.push(...run.splice(0).sort(), line);
  }
  return [...sorted, ...run.sort()];
}

function maskLines(lines: string[], command: string): string[] {
  const patterns = [...Object.values(VOLATILE), ...(command.includes('--no-headers') ? [AGE_WITHOUT_HEADING] : [])];
  const masked = hideAges(lines).map((line) =>
    patterns.reduce((text, pattern) => text.replace(pattern, HIDDEN), line).trimEnd(),
  );
  if (!masked.some((line) => line.includes(HIDDEN))) return masked;
  // Hidden values decide the widths of their columns.
  return sortGeneratedRows(masked.map((line) => line.replace(/(?<=\S) {2,}/g, '  ')));
}

export function mask({ command, stdout, stderr, status }: Step): Omit<Step, 'notes'> {
  return { command, stdout: maskLines(stdout, command), stderr: maskLines(stderr, command), status };
}

export function isSame(step: Step, other: Step | undefined): boolean {
  return other !== undefined && isDeepStrictEqual(mask(step), mask(other));
}
