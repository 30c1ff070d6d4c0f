// The default layout of `explain`.
import type { ResourceType } from '../../../../../kube/api/resource-types.ts';
import { fieldsBelow, type Topic } from './topic.ts';

const WIDTH = 76;
const CHOICES_IN_A_LIST = 4;

/** Keeps the spaces inside a line, and gives a word that is too long for any line one of its own. */
function wrapLine(line: string): string[] {
  const lines = [''];
  for (const [piece, word = ''] of line.matchAll(/\s*(\S+)/g)) {
    const isFull = `${lines.at(-1)}${piece}`.length > WIDTH && lines.at(-1) !== '';
    lines.push(isFull ? word : lines.pop() + piece);
  }
  return lines;
}

function paragraph(text: string): string[] {
  return text
    .split('\n')
    .flatMap(wrapLine)
    .map((line) => `    ${line}`);
}

function choiceText(choice: unknown): string {
  return choice === '' ? '""' : String(choice);
}

function fieldHeading({ name, type, required, choices }: Topic, margin: string): string[] {
  const heading = `${margin}${name}\t<${type}>${required ? ' -required-' : ''}`;
  if (choices.length === 0) return [heading];
  const shown = choices.slice(0, CHOICES_IN_A_LIST).map(choiceText).join(', ');
  return [heading, `${margin}enum: ${shown}${choices.length > CHOICES_IN_A_LIST ? ', ....' : ''}`];
}

function fieldTree(topic: Topic, depth: number): string[] {
  return fieldsBelow(topic, depth).flatMap(([field, level]) => fieldHeading(field, '  '.repeat(level)));
}

function fieldList(topic: Topic): string[] {
  return topic
    .fields()
    .flatMap((field) => [...fieldHeading(field, '  '), ...paragraph(field.description ?? '<no description>'), '']);
}

function fieldIntroduction({ name, type, choices }: Topic): string[] {
  const listed = choices.map((choice) => `    ${choiceText(choice)}`);
  return [`FIELD: ${name} <${type}>`, ...(listed.length > 0 ? ['ENUM:', ...listed] : ['']), ''];
}

export function kindHeading({ group, kind, version }: ResourceType): string[] {
  return [...(group ? [`GROUP:      ${group}`] : []), `KIND:       ${kind}`, `VERSION:    ${version}`, ''];
}

/** With a `depth`, it shows a tree of names in place of the descriptions. */
export function plaintext(type: ResourceType, topic: Topic, depth: number | undefined): string[] {
  const texts = [topic.description, topic.typeDescription].filter(Boolean);
  const fields = depth ? fieldTree(topic, depth) : fieldList(topic);
  return [
    ...kindHeading(type),
    ...(topic.name ? fieldIntroduction(topic) : []),
    'DESCRIPTION:',
    ...paragraph(texts.length > 0 ? `${texts.join('\n')}\n` : '<empty>'),
    ...(fields.length > 0 ? ['FIELDS:', ...fields] : []),
    '',
  ];
}
