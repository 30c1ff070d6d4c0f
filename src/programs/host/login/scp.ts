import { reasonOf } from '../../../shell/file-errors.ts';
import { type Files, isFolder } from '../../../shell/files.ts';
import { baseName, isWithin, joinPath } from '../../../shell/paths.ts';
import type { Invocation } from '../../../shell/program.ts';
import { fail, forEach, type Host, type HostCommand } from '../host-command.ts';
import { readOptions } from '../options.ts';
import { reach } from './remote.ts';

interface Location {
  hostname: string;
  files: Files;
  path: string;
  isRemote?: boolean;
}

function locate(invocation: Invocation, host: Host, operand: string): Location {
  const [, destination, path = ''] = /^([^/:]+):(.*)$/s.exec(operand) ?? [];
  if (!destination) return { hostname: host.machine.hostname, files: invocation.files, path: operand };
  const { machine, user } = reach(host, destination, invocation.user.name);
  return {
    hostname: machine.hostname,
    files: machine.files.as(user),
    path: path.replace(/^~\/?/, '') || '.',
    isRemote: true,
  };
}

const inside = (folder: Location, name: string): Location => ({ ...folder, path: joinPath(folder.path, name) });

function copy(invocation: Invocation, from: Location, to: Location, recursive: boolean): number {
  let failedAt = from.isRemote && from.files.stat(from.path) ? `remote open "${from.path}"` : from.path;
  try {
    const stat = from.files.stat(from.path);
    if (stat?.kind !== 'folder') {
      const content = from.files.readBytes(from.path);
      failedAt = `dest open "${to.path}"`;
      to.files.write(to.path, content, to.files.stat(to.path) ? {} : { mode: stat?.mode });
      return 0;
    }
    if (!recursive) return fail(invocation, `scp: ${from.path}: not a regular file`);
    if (from.hostname === to.hostname && isWithin(to.files.resolve(to.path), from.files.resolve(from.path))) {
      return fail(invocation, `scp: cannot copy a directory, '${from.path}', into itself`);
    }
    const names = from.files.list(from.path);
    failedAt = to.path;
    to.files.makeFolder(to.path);
    return forEach(names, (name) => copy(invocation, inside(from, name), inside(to, name), true));
  } catch (error) {
    return fail(invocation, `scp: ${failedAt}: ${reasonOf(error)}`);
  }
}

export const scp: HostCommand = {
  name: 'scp',
  run(invocation, host): number {
    const options = readOptions(invocation, {
      simulated: 'r p q C 3 o= i=',
      lacking: '4 6 A B c D F J l O P R S s T v X',
    });
    const sources = options.operands.map((operand) => locate(invocation, host, operand));
    const target = sources.pop();
    if (!target || sources.length === 0) return fail(invocation, 'usage: scp [-r] source ... target');
    const intoFolder = isFolder(target.files, target.path);
    if (!intoFolder && sources.length > 1) return fail(invocation, `scp: ${target.path}: Not a directory`);
    return forEach(sources, (source) =>
      copy(invocation, source, intoFolder ? inside(target, baseName(source.path)) : target, options.has('r')),
    );
  },
};
