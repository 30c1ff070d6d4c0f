import { BUILT_IN_TYPES } from '../../kube/api/resource-types.ts';

const COMMENT = /\s+#.*$/;
const EXPECTED_FAILURE = /# fails$/;
/** Quotes of either sort mean the same, unless there is a `$` between them. */
const PLAIN_QUOTES = /(['"])([^'"$]*)\1/g;

const SYNONYMS = new Map([
  ['kubectl', 'k'],
  ['vi', 'vim'],
  ['nano', 'vim'],
  ['--namespace', '-n'],
  ['--all-namespaces', '-A'],
  ['--output', '-o'],
  ...BUILT_IN_TYPES.flatMap(({ singular, plural, shortNames }) =>
    [singular, ...shortNames].map((name): [string, string] => [name, plural]),
  ),
]);

function wordsOf(command: string): string {
  const plain = command.trim().replace(COMMENT, '').replaceAll('\\\n', ' ').replace(PLAIN_QUOTES, '$2');
  const words = plain.replace(/[|>;]/g, ' $& ').split(/[\s=/,]+/);
  return words
    .map((word) => SYNONYMS.get(word) ?? word)
    .sort()
    .join(' ');
}

/** Whether the learner typed a lesson's command, with its flags in any order and any name for a kind. */
export function isSameCommand(typed: string, wanted: string): boolean {
  return wordsOf(typed) === wordsOf(wanted);
}

/** A primer marks a command whose error is the point with the comment `# fails`. */
export function isMeantToFail(command: string): boolean {
  return EXPECTED_FAILURE.test(command);
}
