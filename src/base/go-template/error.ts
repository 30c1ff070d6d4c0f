/** A template that cannot be read or run. The message is Go's, from `template: NAME:LINE` on. */
export class TemplateError extends Error {}

/** The text of a template, under the name that its errors give. */
export interface Source {
  name: string;
  text: string;
}

export function lineAt({ text }: Source, position: number): number {
  return text.slice(0, position).split('\n').length;
}

/** Such as `output:1:7`. Go counts lines from 1 and columns from 0. */
export function locate(source: Source, position: number): string {
  const lineStart = source.text.slice(0, position).lastIndexOf('\n') + 1;
  return `${source.name}:${lineAt(source, position)}:${position - lineStart}`;
}
