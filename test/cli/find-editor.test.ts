import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findEditor } from '../../src/cli/editor/find-editor.ts';

function found(asked: string, installed: string[], env = {}, isWindows = false) {
  const folder = mkdtempSync(path.join(tmpdir(), 'editors-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of installed) writeFileSync(path.join(folder, name), '', { mode: 0o755 });
  const editor = findEditor(asked, { env: { PATH: folder, ...env }, isWindows });
  return editor && [path.basename(editor.file), ...editor.args].join(' ');
}

it('opens the editor that was asked for, as the exam would', () => {
  expect(found('vi', ['vim', 'nano', 'code'], { EDITOR: 'code' })).toBe('vim');
  expect(found('nano', ['vim', 'nano'])).toBe('nano');
});

it("falls back on the learner's own, and then on the built-in one", () => {
  expect(found('vim', ['code'], { VISUAL: 'code --wait' })).toBe('code --wait');
  expect(found('vim', [], { EDITOR: 'gone' })).toBeUndefined();
});

it('obeys CKA_TRAINER_EDITOR', () => {
  expect(found('vim', ['vim', 'my editor'], { CKA_TRAINER_EDITOR: '"my editor" -w' })).toBe('my editor -w');
  expect(found('vim', ['vim'], { CKA_TRAINER_EDITOR: 'builtin' })).toBeUndefined();
});

it('finds a program by its ending on Windows', () => {
  expect(found('vim', ['vim.EXE'], { PATHEXT: '.COM;.EXE' }, true)).toBe('vim.EXE');
});
