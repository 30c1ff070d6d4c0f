import { expect, it } from 'vitest';
import { safeNanoSettings, safeVimSettings } from '../../src/cli/editor/safe-settings.ts';

it('passes the usual set-up of a candidate, however the file was saved', () => {
  const vimrc =
    '\uFEFF" mine\r\n:set  et ts=2\tsw=2 " YAML\r\n\r\nsyntax on\r\nautocmd FileType yaml setlocal ai nonu\r\n';
  expect(safeVimSettings('~/.vimrc', vimrc)).toEqual({
    kept: ['set et ts=2 sw=2', 'syntax on', 'autocmd FileType yaml setlocal ai nonu'],
    notice: undefined,
  });
});

it.each([
  '!touch x',
  'set shell=/bin/sh',
  'set modeline',
  'set ts=2|!touch x',
  'set listchars=tab:>-|!id',
  'set foldmethod=expr',
  'syntax on | !touch x',
  'colorscheme ../../x',
  'autocmd FileType yaml !touch x',
  'source /tmp/x',
  'nnoremap j :!id<CR>',
])('leaves out %s', (line) => {
  expect(safeVimSettings('~/.vimrc', line)).toEqual({ kept: [], notice: `~/.vimrc: left out line 1 (${line})` });
});

it('keeps the settings before the first word that it does not know, as vim would', () => {
  expect(safeVimSettings('~/.vimrc', 'set nu | !echo list').kept).toEqual(['set nu']);
});

it('does the same for nano', () => {
  expect(safeNanoSettings('~/.nanorc', '# mine\nset tabsize 2\nset speller "touch x"\n')).toEqual({
    kept: ['set tabsize 2'],
    notice: '~/.nanorc: left out line 3 (set speller "touch x")',
  });
});
