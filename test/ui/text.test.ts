import { expect, it } from 'vitest';
import { scriptLines } from '../../src/ui/text/highlight.ts';
import { prose } from '../../src/ui/text/markdown.ts';
import { accent, bold, dim, good, plain } from '../../src/ui/text/style.ts';

it('keeps the signs that Markdown would take for markup, outside code', () => {
  const text = 'Copy ~/a and ~/b to <name>, as __init__ and * say; a\\.b & c.';
  expect(prose(text, 80)).toEqual([text]);
});

it('wraps lists under their markers, and keeps code and blank lines', () => {
  const markdown = '1. First `one`\n   goes on\n   - inner\n2. Second\n\n```yaml\na:  1\n```\n';
  expect(prose(markdown, 16).map(plain)).toEqual([
    '1. First one',
    '   goes on',
    '   • inner',
    '2. Second',
    '',
    '  a:  1',
  ]);
});

it('highlights commands, and the YAML in a heredoc', () => {
  expect(scriptLines('sudo k apply -f - <<\'E\' # now\n- name: "a # b"\nE\nls | wc')).toEqual([
    `${bold('sudo')} ${bold('k')} apply ${accent('-f')} - <<${good("'E'")} ${dim('# now')}`,
    `- ${accent('name')}: ${good('"a # b"')}`,
    'E',
    `${bold('ls')} | ${bold('wc')}`,
  ]);
});
