import { goQuote } from '../../../../base/go-format.ts';
import { COMMAND_NOT_FOUND } from '../../../../shell/exit-statuses.ts';
import { joinPath } from '../../../../shell/paths.ts';
import { shellQuote } from '../../../../shell/quote.ts';
import { KubectlError } from '../../errors.ts';
import type { Session } from '../../session.ts';

/** Puts the text in a new temporary file, and lets the learner's editor at it. Gives the file's path. */
export async function openInEditor({ io, context }: Session, text: string, extension: string): Promise<string> {
  const editor = io.env.KUBE_EDITOR || io.env.EDITOR || 'vi';
  const path = joinPath(io.env.TMPDIR || '/tmp', `kubectl-edit-${context.random.below(2 ** 32)}.${extension}`);
  io.files.write(path, text, { mode: 0o600 });
  // Only a command with quotes in it goes through a shell.
  const command = /["'\\]/.test(editor) ? editor : shellQuote(editor.split(' '));
  const [program = ''] = editor.split(' ');
  const isInstalled =
    /["'\\]/.test(program) || (await io.run(`command -v ${shellQuote([program])}`, { capture: () => {} })) === 0;
  const status = isInstalled ? await io.run(`${command} ${shellQuote([path])}`) : COMMAND_NOT_FOUND;
  if (status === 0) return path;
  io.files.remove(path);
  throw new KubectlError(
    `${status === COMMAND_NOT_FOUND ? 'unable to launch' : 'there was a problem with'} the editor ${goQuote(editor)}`,
  );
}
