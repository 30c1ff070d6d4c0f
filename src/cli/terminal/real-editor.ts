import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { LIMITS } from '../../base/limits.ts';
import { messageOf } from '../../base/text.ts';
import type { EditRequest, EditResult } from '../../shell/terminal.ts';
import type { EditOptions } from '../../ui/host.ts';
import { type EditorCommand, settingsFor } from './editor-command.ts';

/** The file's own name, less whatever a real file system or command interpreter would give a meaning to. */
function copyName(simulatedPath: string): string {
  const name = path.posix
    .basename(simulatedPath)
    .replace(/[^\p{L}\p{N}._-]/gu, '_')
    .slice(-60);
  return /^\.*$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}_` : name;
}

function start(editor: EditorCommand, copy: string, kubeconfig: string, { secondsLeft }: EditOptions): ChildProcess {
  const options = {
    cwd: path.dirname(copy),
    stdio: 'inherit',
    env: { ...process.env, KUBECONFIG: kubeconfig },
  } as const;
  // Windows runs a batch file, such as VS Code's launcher, only through its command interpreter.
  if (/\.(cmd|bat)$/i.test(editor.file)) {
    return spawn([editor.file, ...editor.args, copy].map((word) => `"${word}"`).join(' '), { ...options, shell: true });
  }
  const endsAt = secondsLeft === undefined ? undefined : Math.round(Date.now() / 1000 + secondsLeft);
  const file = `.${path.sep}${path.basename(copy)}`;
  return spawn(editor.file, [...editor.args, ...settingsFor(editor, endsAt), file], options);
}

/** What was written counts even when the editor then crashed, as it would on a real machine. */
function resultOf(copy: string, original: string, failure: string | undefined): EditResult {
  if (statSync(copy).size > LIMITS.fileBytes) return { kind: 'failed', reason: 'the file is too large' };
  const content = readFileSync(copy, 'utf8');
  if (content !== original) return { kind: 'saved', content };
  return failure === undefined ? { kind: 'unchanged' } : { kind: 'failed', reason: failure };
}

/** Runs the editor on a copy in a private folder, with a kubeconfig that reaches no real cluster. */
export async function runEditor(
  editor: EditorCommand,
  request: EditRequest,
  options: EditOptions,
): Promise<EditResult> {
  let folder: string | undefined;
  let child: ChildProcess | undefined;
  const stop = (): void => void child?.kill();
  const cleanUp = (): void => {
    stop();
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', cleanUp);
  options.signal.addEventListener('abort', stop);
  try {
    folder = mkdtempSync(path.join(tmpdir(), 'cka-trainer-'));
    const kubeconfig = path.join(folder, 'kubeconfig');
    const copy = path.join(folder, 'edit', copyName(request.path));
    mkdirSync(path.dirname(copy));
    writeFileSync(kubeconfig, '');
    writeFileSync(copy, request.content);
    child = start(editor, copy, kubeconfig, options);
    const [status, signal] = await once(child, 'exit');
    const ending = signal ? `was ended by ${signal}` : `exited with status ${status}`;
    return resultOf(copy, request.content, status === 0 ? undefined : `${path.basename(editor.file)} ${ending}`);
  } catch (error) {
    return { kind: 'failed', reason: messageOf(error) };
  } finally {
    options.signal.removeEventListener('abort', stop);
    process.off('exit', cleanUp);
    cleanUp();
  }
}
