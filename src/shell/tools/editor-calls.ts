// The simulated host's side of an open editor.
import { INTERRUPTED } from '../exit-statuses.ts';
import { reasonOf } from '../file-errors.ts';
import { FileError, type Files, isFolder } from '../files.ts';
import { Abort, Interrupt } from '../interpreter/signals.ts';
import { baseName, joinPath, parentOf } from '../paths.ts';
import type { Invocation } from '../program.ts';
import type { EditorCall, EditorReply } from '../terminal.ts';

type Call<Kind> = Extract<EditorCall, { kind: Kind }>;

const OWNER_WRITES = 0o200;

export function readForEditor(files: Files, path: string): EditorReply {
  try {
    if (!isFolder(files, path))
      return { kind: 'file', content: files.read(path), isWritable: files.allows(path, 'write') };
    return {
      kind: 'folder',
      names: files.list(path).map((name) => (isFolder(files, joinPath(path, name)) ? `${name}/` : name)),
    };
  } catch (error) {
    if (error instanceof FileError && error.code === 'ENOENT') return { kind: 'missing' };
    return { kind: 'refused', reason: reasonOf(error) };
  }
}

/** What can be told of a file before it is edited. */
export function refusalOf(files: Files, path: string, found: EditorReply): string | undefined {
  if (found.kind === 'refused') return found.reason;
  if (found.kind === 'folder') return 'Is a directory';
  if (found.kind === 'missing' && !files.stat(parentOf(path))) return 'No such file or directory';
  return files.allows(found.kind === 'file' ? path : parentOf(path), 'write') ? undefined : 'Permission denied';
}

/** Keeps a text that could not be written where it can be copied from, and gives the path. */
export function rescue(invocation: Invocation, path: string, content: string, reason: string): string {
  const { files, name } = invocation;
  invocation.err(`${name}: cannot write ${path}: ${reason}\n`);
  const stem = `/tmp/${baseName(path)}.save`;
  let copy = stem;
  for (let number = 1; files.stat(copy); number++) copy = `${stem}.${number}`;
  files.write(copy, content);
  invocation.err(`${name}: your text is in ${copy}\n`);
  return copy;
}

/** Vim makes a read-only file of one's own writable for as long as it takes. */
function writeByForce({ files, user }: Invocation, path: string, content: string): void {
  const stat = files.stat(path);
  const isLocked = stat?.kind === 'file' && stat.uid === user.uid && !files.allows(path, 'write');
  if (isLocked) files.chmod(path, stat.mode | OWNER_WRITES);
  files.write(path, content, { mode: isLocked ? stat.mode : undefined });
}

async function write(invocation: Invocation, { path, content, mode }: Call<'write'>): Promise<EditorReply> {
  const { files } = invocation;
  const found = readForEditor(files, path);
  const before = found.kind === 'file' ? found.content : '';
  try {
    if (mode === 'append') files.append(path, content);
    else if (mode === 'force') writeByForce(invocation, path, content);
    else files.write(path, content);
  } catch (error) {
    const reason = reasonOf(error);
    if (mode !== 'rescue') return { kind: 'refused', reason };
    return { kind: 'refused', reason: `${reason}; your text is in ${rescue(invocation, path, content, reason)}` };
  }
  await invocation.settle();
  return { kind: 'written', before, after: mode === 'append' ? before + content : content };
}

async function run(invocation: Invocation, { command, cwd, stdin }: Call<'run'>): Promise<EditorReply> {
  let output = '';
  const capture = (text: string): void => {
    output += text;
  };
  try {
    const status = await invocation.run(command, { cwd, stdin, capture });
    return { kind: 'ran', output, status };
  } catch (error) {
    if (error instanceof Interrupt) return { kind: 'ran', output, status: INTERRUPTED };
    throw error;
  }
}

/** Neither Ctrl-C nor a limit ends the editor, which holds text that is not written yet. */
export async function answerCall(invocation: Invocation, call: EditorCall): Promise<EditorReply> {
  try {
    if (call.kind === 'read') return readForEditor(invocation.files, call.path);
    return await (call.kind === 'write' ? write(invocation, call) : run(invocation, call));
  } catch (error) {
    return { kind: 'refused', reason: error instanceof Abort ? error.message : reasonOf(error) };
  }
}
