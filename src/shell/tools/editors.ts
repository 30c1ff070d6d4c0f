import { NotSimulated } from '../../base/not-simulated.ts';
import { parseOptions } from '../options.ts';
import { joinPath } from '../paths.ts';
import type { Invocation, Program } from '../program.ts';
import type { EditEnding, EditorReply, EditRequest } from '../terminal.ts';
import { answerCall, readForEditor, refusalOf, rescue } from './editor-calls.ts';

/** What holds for every file of one command line. */
type Opening = Omit<EditRequest, 'path' | 'content' | 'refusal' | 'otherPaths' | 'reply'>;

const POSITION = /^\+(\d*|\$|\/.*)$/s;

function parseArguments({ name, args, env, files, cwd, user }: Invocation): { opening: Opening; operands: string[] } {
  const isNano = name === 'nano';
  const options = parseOptions(args, isNano ? 'v|view' : 'R c=');
  if (options.operands.includes('-')) {
    throw new NotSimulated(`${name} on standard input`, 'pipe into less, or into a file');
  }
  // Nano takes a column after the line.
  const pluses = options.operands.filter((each) => each.startsWith('+')).map((each) => each.replace(/,\d+$/, ''));
  const position = pluses.findLast((each) => POSITION.test(each));
  const home = files.resolve(env.HOME || user.home);
  const startup = readForEditor(files, joinPath(home, isNano ? '.nanorc' : '.vimrc'));
  return {
    operands: options.operands.filter((each) => !each.startsWith('+')),
    opening: {
      editor: isNano ? name : 'vim',
      isReadOnly: name === 'view' || options.has('R', 'v'),
      startAt: position && (position.slice(1) || '$'),
      cwd,
      home,
      startupFile: startup.kind === 'file' ? startup.content : undefined,
      commands: [...options.values('c'), ...pluses.filter((each) => !POSITION.test(each)).map((each) => each.slice(1))],
    },
  };
}

/** Each request has the file as it is by then, so that a resumed attempt opens with the text last written. */
async function converse(invocation: Invocation, opening: Opening, paths: readonly string[]): Promise<EditEnding> {
  const { files, terminal } = invocation;
  let [path = '', ...otherPaths] = paths;
  let reply: EditorReply | undefined;
  for (;;) {
    const found = path === '' ? undefined : readForEditor(files, path);
    const content = found?.kind === 'file' ? found.content : '';
    const refusal = found && refusalOf(files, path, found);
    const answer = await terminal.edit({ ...opening, path, content, refusal, otherPaths, reply });
    if (answer.kind !== 'read' && answer.kind !== 'write' && answer.kind !== 'run') return answer;
    reply = await answerCall(invocation, answer);
    invocation.restartLimits();
    if (path === '' && answer.kind === 'write' && reply.kind === 'written') path = answer.path;
  }
}

async function save(invocation: Invocation, { isReadOnly }: Opening, path: string, content: string): Promise<boolean> {
  if (!isReadOnly)
    return (await answerCall(invocation, { kind: 'write', path, content, mode: 'rescue' })).kind === 'written';
  rescue(invocation, path, content, 'it was opened read-only');
  return false;
}

async function runEditor(invocation: Invocation): Promise<number> {
  const { name, files } = invocation;
  const { opening, operands } = parseArguments(invocation);
  let status = 0;
  const fail = (...parts: string[]): void => {
    invocation.err(`${[name, ...parts].join(': ')}\n`);
    status = 1;
  };
  // An editor that knows only one file opens again for the next.
  do {
    const paths = operands.map((operand) => files.resolve(operand));
    const result = await converse(invocation, opening, paths);
    if (result.kind === 'closed') {
      if (result.failure !== undefined) fail(result.failure);
      break;
    }
    if (result.kind === 'failed') fail(...operands.slice(0, 1), result.reason);
    if (result.kind === 'saved' && !(await save(invocation, opening, paths[0] ?? '', result.content))) status = 1;
    operands.shift();
  } while (operands.length > 0);
  return status;
}

/** Each asks the terminal for a real editor, and serves it the files and commands of this host. */
export const EDITORS = ['vi', 'vim', 'view', 'nano'].map((name): Program => ({ name, run: runEditor }));
