import { toGoJson } from '../../../../base/go-format.ts';
import { parseYaml, YamlError } from '../../../../base/yaml/read.ts';

export function header(subject: string, reasons: readonly string[]): string {
  const lines = [
    `Please edit ${subject} below. Lines beginning with a '#' will be ignored,`,
    'and an empty file will abort the edit. If an error occurs while saving this file will be',
    'reopened with the relevant failures.',
    '',
    ...reasons.flatMap((reason) => [...reason.split('\n'), '']),
  ];
  return lines.map((line) => (line ? `# ${line}\n` : '#\n')).join('');
}

export function withoutComments(text: string): string {
  return text.replace(/^[ \t]*#.*\r?\n?/gm, '');
}

/** Two versions that differ only in layout are the same. */
export function contentOf(text: string): string {
  try {
    return toGoJson(parseYaml(text));
  } catch (error) {
    if (error instanceof YamlError) return withoutComments(text);
    throw error;
  }
}
