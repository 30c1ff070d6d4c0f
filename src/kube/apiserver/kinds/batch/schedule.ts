// What Kubernetes' cron parser refuses, in its words.
import { durationProblem } from '../../../../base/duration.ts';

interface Bounds {
  least: number;
  most: number;
  names?: string[];
}

const DESCRIPTORS = ['@yearly', '@annually', '@monthly', '@weekly', '@daily', '@midnight', '@hourly'];
const FIELDS: Bounds[] = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'] },
  { least: 0, most: 6, names: ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] },
];

function numberOf(text: string, bounds?: Bounds): number {
  const named = bounds?.names?.indexOf(text.toLowerCase()) ?? -1;
  if (bounds && named >= 0) return bounds.least + named;
  return /^\+?\d+$/.test(text) ? Number(text) : Number.NaN;
}

const notANumber = (text: string): string =>
  `failed to parse int from ${text}: strconv.Atoi: parsing "${text}": invalid syntax`;

function rangeProblem(expression: string, bounds: Bounds): string | undefined {
  const [range = '', step, ...moreSteps] = expression.split('/');
  const ends = range.split('-');
  const [first = '', last = first] = /^[*?](-|$)/.test(range) ? [`${bounds.least}`, `${bounds.most}`] : ends;
  const unreadable = [first, last].find((end) => Number.isNaN(numberOf(end, bounds)));
  if (unreadable !== undefined) return notANumber(unreadable);
  if (ends.length > 2) return `too many hyphens: ${expression}`;
  if (moreSteps.length > 0) return `too many slashes: ${expression}`;
  if (step !== undefined && Number.isNaN(numberOf(step))) return notANumber(step);
  const start = numberOf(first, bounds);
  const end = step !== undefined && ends.length === 1 ? bounds.most : numberOf(last, bounds);
  if (start < bounds.least) return `beginning of range (${start}) below minimum (${bounds.least}): ${expression}`;
  if (end > bounds.most) return `end of range (${end}) above maximum (${bounds.most}): ${expression}`;
  if (start > end) return `beginning of range (${start}) beyond end of range (${end}): ${expression}`;
  return Number(step) === 0 ? `step of range should be a positive number: ${expression}` : undefined;
}

export function scheduleProblem(schedule: string): string | undefined {
  const text = schedule.replace(/^(CRON_)?TZ=\S*\s+/, '');
  if (text.startsWith('@every ')) {
    const problem = durationProblem(text.slice('@every '.length));
    return problem && `failed to parse duration ${text}: ${problem}`;
  }
  if (text.startsWith('@')) return DESCRIPTORS.includes(text) ? undefined : `unrecognized descriptor: ${text}`;
  const fields = text.match(/\S+/g) ?? [];
  if (fields.length !== FIELDS.length)
    return `expected exactly 5 fields, found ${fields.length}: [${fields.join(' ')}]`;
  const problems = FIELDS.flatMap((bounds, index) =>
    (fields[index]?.match(/[^,]+/g) ?? []).map((expression) => rangeProblem(expression, bounds)),
  );
  return problems.find(Boolean);
}
