// The layout of `explain -o plaintext-openapiv2`.
import { apiVersionOf, type ResourceType } from '../../../../../kube/api/resource-types.ts';
import { fieldsBelow, type Topic } from './topic.ts';

const WIDTH = 75;

function wrapLine(line: string): string[] {
  const lines: string[] = [];
  for (const word of line.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.length > 0 ? lines.map((each) => `     ${each}`) : [''];
}

function paragraph(text: string): string[] {
  return text.split('\n').flatMap(wrapLine);
}

function fieldTree(topic: Topic, depth: number): string[] {
  return fieldsBelow(topic, depth).map(([field, level]) => `${'   '.repeat(level)}${field.name}\t<${field.plainType}>`);
}

function fieldList(topic: Topic): string[] {
  return topic
    .fields()
    .flatMap(({ name, plainType, required, description }) => [
      `   ${name}\t<${plainType}>${required ? ' -required-' : ''}`,
      ...(description ? paragraph(description) : []),
      '',
    ]);
}

/** With a `depth`, it shows a tree of names in place of the descriptions. */
export function plaintextV2(type: ResourceType, topic: Topic, depth: number | undefined): string[] {
  const fields = depth ? fieldTree(topic, depth) : fieldList(topic);
  const label = fields.length > 0 ? 'RESOURCE:' : 'FIELD:   ';
  return [
    `KIND:     ${type.kind}`,
    `VERSION:  ${apiVersionOf(type)}`,
    '',
    ...(topic.name ? [`${label} ${topic.name} <${topic.plainType}>`, ''] : []),
    'DESCRIPTION:',
    ...paragraph([topic.description, topic.typeDescription].filter(Boolean).join('\n\n') || '<empty>'),
    ...(fields.length > 0 ? ['', 'FIELDS:', ...fields] : []),
  ];
}
