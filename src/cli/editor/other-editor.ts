import path from 'node:path';
import { Copies } from './copies.ts';
import { type EditorCommand, leadsTo, nameOf } from './find-editor.ts';
import { type EditSession, type Launch, VIM_FOR_YAML } from './launch.ts';

/** Without a shell, a startup file or a question's modelines. */
const RESTRICTED_VIM = ['-Z', '-N', '-n', '-u', 'NONE', '-i', 'NONE', '--cmd', 'set nomodeline backspace=2'];
/** Such a vim has no `echo`, so it quotes the reason as a command that it does not know. */
const CONFINED_VIM = [
  '--cmd',
  String.raw`autocmd BufReadCmd,FileReadCmd,BufWriteCmd,FileWriteCmd,FileAppendCmd \(*/cka-trainer-*/edit/\)\@!/* Not simulated: other folders`,
];

/** An editor that we cannot set up, such as `code --wait`, or a vim that is too small or too old for our scripts. */
export async function prepareOther(session: EditSession, editor: EditorCommand): Promise<Launch> {
  const { options } = session;
  const isVim = leadsTo(editor, 'vim');
  if (!isVim) options.onNotice(`${nameOf(editor)} works on a copy. Other paths in it are your own computer's.`);
  const copies = new Copies(session);
  const names = await copies.fill();
  const forYaml = options.isSetUpForYaml ? ['-c', VIM_FOR_YAML] : [];
  const settings = isVim ? [...RESTRICTED_VIM, ...CONFINED_VIM, ...forYaml] : [];
  return {
    args: [...settings, ...names.map((name) => `.${path.sep}${name}`)],
    cwd: copies.path,
    env: {},
    finish: () => copies.finish(),
  };
}
