import type { Change, Span } from './changes.ts';

/** The lines of two files, each with its line end. */
export type Sides = readonly [left: readonly string[], right: readonly string[]];

function marked(mark: string, lines: readonly string[], { start, end }: Span): string {
  const shown = lines.slice(start, end);
  return shown.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`)).join('');
}

const isEmpty = ({ start, end }: Span): boolean => start === end;

export function normalFormat([left, right]: Sides, changes: readonly Change[]): string {
  const range = ({ start, end }: Span): string => (end > start + 1 ? `${start + 1},${end}` : String(end));
  const blocks = changes.map(({ removed, added }) => {
    const letter = (isEmpty(removed) && 'a') || (isEmpty(added) && 'd') || 'c';
    const rule = letter === 'c' ? '---\n' : '';
    return `${range(removed)}${letter}${range(added)}\n${marked('< ', left, removed)}${rule}${marked('> ', right, added)}`;
  });
  return blocks.join('');
}

export function unifiedFormat([left, right]: Sides, changes: readonly Change[], context: number): string {
  const range = (start: number, end: number): string =>
    end === start + 1 ? String(end) : `${end === start ? start : start + 1},${end - start}`;
  let [text, body, leftStart, rightStart] = ['', '', 0, 0];
  for (const [index, { removed, added }] of changes.entries()) {
    if (body === '') {
      const lead = Math.min(context, removed.start);
      [leftStart, rightStart] = [removed.start - lead, added.start - lead];
      body = marked(' ', left, { start: leftStart, end: removed.start });
    }
    const gap = (changes[index + 1]?.removed.start ?? left.length) - removed.end;
    const endsHunk = index === changes.length - 1 || gap > 2 * context;
    const tail = endsHunk ? Math.min(context, gap) : gap;
    body += marked('-', left, removed) + marked('+', right, added);
    body += marked(' ', left, { start: removed.end, end: removed.end + tail });
    if (!endsHunk) continue;
    text += `@@ -${range(leftStart, removed.end + tail)} +${range(rightStart, added.end + tail)} @@\n${body}`;
    body = '';
  }
  return text;
}
