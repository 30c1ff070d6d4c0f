/** One block of a primer's commands, with the paragraph that leads up to it. */
export interface Step {
  narration: string;
  commands: string;
}

function lastParagraphOf(text: string): string {
  const paragraph =
    text
      .trim()
      .split(/\n\s*\n/)
      .at(-1) ?? '';
  return paragraph.replace(/^#+ /, '').replace(/\s*\n\s*/g, ' ');
}

export function stepsOf(markdown: string): Step[] {
  const blocks = [...markdown.matchAll(/(.*?)^```(\w*)\n(.*?)\n^```$/gms)];
  return blocks
    .filter(([, , tag]) => tag === 'sh')
    .map(([, before = '', , commands = '']) => ({ narration: lastParagraphOf(before), commands }));
}
