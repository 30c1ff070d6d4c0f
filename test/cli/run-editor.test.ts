import { rmSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { EditorRun } from '../../src/cli/editor/run-editor.ts';

vi.mock('node:fs', { spy: true });

/** Runs an editor that is a line of JavaScript, on a disk with these files. */
async function edit(script: string, disk: Record<string, string>) {
  const request = { editor: 'vim', path: '/home/a', content: '', otherPaths: [], cwd: '/home', commands: [] };
  async function call({ kind, path, content }) {
    if (kind === 'read') return path in disk ? { kind: 'file', content: disk[path] } : { kind: 'missing' };
    disk[path] = content;
    return { kind: 'written' };
  }
  const options = { signal: new AbortController().signal, call, onNotice() {} };
  return new EditorRun({ file: process.execPath, args: ['-e', script] }, request, options, (work) => work()).closed;
}

it('loses nothing when its folder cannot be removed', async () => {
  vi.mocked(rmSync).mockImplementationOnce((folder, options) => {
    onTestFinished(() => rmSync(folder, options));
    throw new Error('EBUSY');
  });
  const disk = {};
  expect(await edit("fs.writeFileSync('a', 'text')", disk)).toEqual({ kind: 'closed' });
  expect(disk).toEqual({ '/home/a': 'text' });
});

it('hands in new files, but replaces none that the editor could not see', async () => {
  const disk = { '/home/.bashrc': 'old' };
  await edit("for (const name of ['b', '.bashrc', 'a~']) fs.writeFileSync(name, 'new')", disk);
  expect(disk).toEqual({ '/home/.bashrc': 'old', '/home/.bashrc.new': 'new', '/home/b': 'new' });
});
