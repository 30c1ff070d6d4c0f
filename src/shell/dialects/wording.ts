import { SYNTAX_STATUS } from '../exit-statuses.ts';
import { type Dialect, isPosix, type Speaker } from './dialect.ts';

const MISSING = 'No such file or directory';

/** From bash's message to ash's and dash's. Each of these has status 2 there. */
const REWORDINGS: readonly { from: RegExp; ash: string; dash: string }[] = [
  { from: /^cd: (.*): (.*)$/, ash: "cd: can't cd to $1: $2", dash: "cd: can't cd to $1" },
  { from: /: unbound variable$/, ash: ': parameter not set', dash: ': parameter not set' },
  {
    from: /^syntax error near unexpected token `(.*)'$/,
    ash: 'syntax error: unexpected "$1"',
    dash: 'Syntax error: "$1" unexpected',
  },
  { from: /^syntax error: unexpected end of file/, ash: '$&', dash: 'Syntax error: end of file unexpected' },
  {
    from: /^unexpected EOF .*/,
    ash: 'syntax error: unterminated quoted string',
    dash: 'Syntax error: Unterminated quoted string',
  },
  { from: /^syntax error: unexpected redirection/, ash: '$&', dash: 'Syntax error: redirection unexpected' },
  { from: /^syntax error: bad for loop variable/, ash: '$&', dash: 'Syntax error: Bad for loop variable' },
  { from: /^(\[|test): (.*): integer expression expected/, ash: '$2: bad number', dash: '$1: Illegal number: $2' },
  {
    from: /^(\[|test): (.*): unary operator expected/,
    ash: '$2: unknown operand',
    dash: '$1: $2: unexpected operator',
  },
];

function placeOf({ dialect, origin }: Speaker, line: number): string {
  if (dialect === 'dash') return `${line}: `;
  return origin === 'file' || (dialect === 'bash' && origin !== 'prompt') ? `line ${line}: ` : '';
}

/** A complaint of bash's as this shell prints it, and the status that goes with it. */
export function complaintOf(
  speaker: Speaker,
  line: number,
  message: string,
  status: number,
): { text: string; status: number } {
  const { dialect, origin, name } = speaker;
  const rewording = dialect === 'bash' ? undefined : REWORDINGS.find(({ from }) => from.test(message));
  const text = rewording && dialect !== 'bash' ? message.replace(rewording.from, rewording[dialect]) : message;
  // ash puts the line after the name of a builtin, and counts the lines of `-c` from 0.
  const namesBuiltin = dialect === 'ash' && text.startsWith('cd: ') && (origin === 'text' || origin === 'file');
  const placed = namesBuiltin
    ? text.replace('cd: ', `cd: line ${origin === 'text' ? line - 1 : line}: `)
    : placeOf(speaker, line) + text;
  return { text: `${name}: ${placed}`, status: rewording ? SYNTAX_STATUS : status };
}

export function notFound(speaker: Speaker | undefined, command: string): string {
  return `${command}: ${isPosix(speaker) ? 'not found' : 'command not found'}`;
}

export type FileUse = 'read' | 'write' | 'run' | 'script';

const FILE_PROBLEMS: Record<Exclude<Dialect, 'bash'>, Record<FileUse, [lead: string, missing: string]>> = {
  ash: {
    read: ["can't open {}", 'no such file'],
    write: ["can't create {}", 'nonexistent directory'],
    run: ['{}', 'not found'],
    script: ["can't open '{}'", MISSING],
  },
  dash: {
    read: ['cannot open {}', 'No such file'],
    write: ['cannot create {}', 'Directory nonexistent'],
    run: ['{}', 'not found'],
    script: ['cannot open {}', 'No such file'],
  },
};

export function fileProblem(speaker: Speaker | undefined, use: FileUse, path: string, reason: string): string {
  if (!speaker || speaker.dialect === 'bash') return `${path}: ${reason}`;
  const [lead, missing] = FILE_PROBLEMS[speaker.dialect][use];
  return `${lead.replace('{}', () => path)}: ${reason === MISSING ? missing : reason}`;
}
