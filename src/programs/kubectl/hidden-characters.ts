// Advice on the characters that a copy from a web page brings along, and that cannot be seen in an error.
import { ApiError, ConnectionError } from '../../kube/api/errors.ts';

const NO_BREAK = /[\u00a0\u2007\u202f]/;

const CULPRITS = [
  {
    pattern: /^ *\t/,
    seenIn: /cannot start any token|tab character/,
    advice: 'is indented with a tab. YAML takes only spaces.',
  },
  {
    pattern: NO_BREAK,
    seenIn: /./,
    advice: 'holds a non-breaking space, which looks like a space and is none. Type the spaces again.',
  },
];

/** A line for the learner where such a character is the likely cause of an error; otherwise empty. */
export function hiddenCharacterAdvice(
  error: Error,
  args: readonly string[],
  sources: readonly { name: string; text: string | Error }[],
): string {
  if (error instanceof ConnectionError) return '';
  if (args.some((word) => NO_BREAK.test(word)))
    return 'hint: the command holds a non-breaking space. Type its spaces again.\n';
  if (error instanceof ApiError && error.reason !== 'Invalid' && error.reason !== 'BadRequest') return '';
  for (const { name, text } of sources) {
    const lines = typeof text === 'string' ? text.split('\n') : [];
    for (const { pattern, seenIn, advice } of CULPRITS) {
      const index = lines.findIndex((line) => pattern.test(line));
      if (index >= 0 && seenIn.test(error.message)) return `hint: line ${index + 1} of ${name} ${advice}\n`;
    }
  }
  return '';
}
