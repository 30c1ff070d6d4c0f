import { listed } from '../wording.ts';

/** From an expression's signs to the text that they stand for, in the order in which they are applied. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/\(\^\|\\n\)|\\b/g, ''],
  [/(?<!\\)(\([^()]*\)|\[[^\]]*\]|\\.|[^\\*+(])[?]|\\s\*/g, ''],
  [/(\\[sW]| )\+|\\[sn]/g, ' '],
  [/(?<!\\)(\.|\[[^\]]*\]|\\[wS])[*+]/g, '…'],
  [/\\d\+/g, '<a number>'],
  [/\\d/g, '<a digit>'],
  [/(?<!\\)[()]/g, ''],
  [/^\^|(?<!\\)\$$/g, ''],
  [/\\(.)/g, '$1'],
];

const CHOICE = /(?<!\\)(?:\[(\w+)\](?![*+?])|\(([^()^]*\|[^()]*)\)(?!\?))/;
const BAR_OUTSIDE_GROUPS = /(?<!\\)\|(?![^(]*\))/;

/** `cp-[23]` is `cp-2` or `cp-3`. */
function alternativesOf(source: string): string[] {
  const match = CHOICE.exec(source);
  if (!match) return [source];
  const [whole, letters, words = ''] = match;
  const choices = letters ? [...letters] : words.split('|');
  return choices.flatMap((choice) => alternativesOf(source.replace(whole, () => choice)));
}

function plainFormOf(source: string): string {
  return PLAIN_FORMS.reduce((text, [signs, meaning]) => text.replace(signs, meaning), source).trim();
}

function describeBranch(source: string): string {
  const forms = alternativesOf(source).map((each) => `"${plainFormOf(each)}"`);
  const examples = listed(forms, 'or');
  const [isAtStart, isAtEnd] = [source.startsWith('^'), /(?<!\\)\$$/.test(source)];
  if (isAtStart) return isAtEnd ? examples : `text that starts with ${examples}`;
  return isAtEnd ? `text that ends with ${examples}` : `text with ${examples}`;
}

/** A regular expression as the simplest text that it matches: `^(node/)?web$` is `"web"`. */
export function describeExpression(source: string): string {
  return listed(source.split(BAR_OUTSIDE_GROUPS).map(describeBranch), 'or');
}
