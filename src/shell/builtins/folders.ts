import { reasonOf } from '../file-errors.ts';
import { isFolder } from '../files.ts';
import { type Builtin, type Context, filesOf } from '../interpreter/context.ts';
import { parseOptions, UsageError } from '../options.ts';

function enter(path: string, context: Context): void {
  const { state } = context;
  const files = filesOf(context);
  try {
    files.realPath(path);
  } catch (error) {
    throw new UsageError(`${path}: ${reasonOf(error)}`);
  }
  if (!isFolder(files, path)) throw new UsageError(`${path}: Not a directory`);
  if (!files.allows(path, 'execute')) throw new UsageError(`${path}: Permission denied`);
  state.variables.set('OLDPWD', state.cwd);
  state.cwd = files.resolve(path);
  state.variables.set('PWD', state.cwd);
}

const cd: Builtin = (args, context) => {
  const { variables, user } = context.state;
  const [path = variables.get('HOME') ?? user.home, ...more] = parseOptions(args, 'L P').operands;
  if (more.length > 0) throw new UsageError('too many arguments');
  const target = path === '-' ? variables.get('OLDPWD') : path;
  if (target === undefined) throw new UsageError('OLDPWD not set');
  enter(target || '.', context);
  if (path === '-') context.stdout.write(`${context.state.cwd}\n`);
  return 0;
};

const pwd: Builtin = (args, context) => {
  context.stdout.write(`${parseOptions(args, 'L P').has('P') ? filesOf(context).realPath('.') : context.state.cwd}\n`);
  return 0;
};

const dirs: Builtin = (_, { state, stdout }) => {
  const shown = [state.cwd, ...state.folderStack].map((path) =>
    `${path}/`.replace(`${state.user.home}/`, '~/').slice(0, -1),
  );
  stdout.write(`${shown.join(' ')}\n`);
  return 0;
};

const pushd: Builtin = ([path], context) => {
  const { cwd, folderStack } = context.state;
  const target = path ?? folderStack.shift();
  if (target === undefined) throw new UsageError('no other directory');
  enter(target, context);
  folderStack.unshift(cwd);
  return dirs([], context);
};

const popd: Builtin = (_, context) => {
  const target = context.state.folderStack.shift();
  if (target === undefined) throw new UsageError('directory stack empty');
  enter(target, context);
  return dirs([], context);
};

export const FOLDER_BUILTINS: Record<string, Builtin> = { cd, pwd, dirs, pushd, popd };
