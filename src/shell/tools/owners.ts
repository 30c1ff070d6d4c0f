import { accountName, accountRows } from '../accounts.ts';
import type { Files, User } from '../files.ts';
import { UsageError } from '../options.ts';
import { joinPath } from '../paths.ts';
import type { Program } from '../program.ts';
import { defineTool, type ToolRun } from './tool.ts';

function idNamed(files: Files, database: 'passwd' | 'group', name: string): number {
  const id = /^\d+$/.test(name) ? name : accountRows(files, database).find((row) => row[0] === name)?.[2];
  if (id === undefined) throw new UsageError(`invalid ${database === 'passwd' ? 'user' : 'group'}: ‘${name}’`);
  return Number(id);
}

function changeOwner(tool: ToolRun, path: string, owner: { uid?: number; gid?: number }): void {
  const { files } = tool.io;
  const stat = files.stat(path);
  if (!stat) {
    tool.failToFind(`cannot access '${path}'`, path);
    return;
  }
  tool.attempt(`changing ownership of '${path}'`, () =>
    files.chown(path, { uid: owner.uid ?? stat.uid, gid: owner.gid ?? stat.gid }),
  );
  if (stat.kind !== 'folder' || !tool.options.has('R') || files.linkTarget(path)) return;
  for (const name of files.list(path)) changeOwner(tool, joinPath(path, name), owner);
}

function ownerTool(name: string, prefix: string): Program {
  return defineTool(name, {
    options: 'R|recursive',
    run(tool): void {
      const [owner, ...paths] = tool.options.operands;
      if (paths.length === 0) throw new UsageError('missing operand');
      const { files } = tool.io;
      const [user, group] = `${prefix}${owner}`.split(':');
      const uid = user ? idNamed(files, 'passwd', user) : undefined;
      const gid = group === undefined ? undefined : idNamed(files, 'group', group || (user ?? ''));
      for (const path of paths) changeOwner(tool, path, { uid, gid });
    },
  });
}

function groupsOf(files: Files, { name, gid, groups = [] }: Omit<User, 'home'>): number[] {
  const joined = accountRows(files, 'group').filter((row) => row[3]?.split(',').includes(name));
  return [...new Set([gid, ...groups, ...joined.map((row) => Number(row[2]))])];
}

function userAskedAbout({ io, options }: ToolRun): Omit<User, 'home'> {
  const [name] = options.operands;
  if (name === undefined) return io.user;
  const [, , uid, gid] = accountRows(io.files, 'passwd').find((row) => row[0] === name) ?? [];
  if (uid === undefined) throw new UsageError(`‘${name}’: no such user`);
  return { name, uid: Number(uid), gid: Number(gid) };
}

const id = defineTool('id', {
  options: 'u|user g|group G|groups n|name',
  run(tool): void {
    const { io, options } = tool;
    const user = userAskedAbout(tool);
    const shown = (database: 'passwd' | 'group', number: number): string => {
      const name = accountName(io.files, database, number);
      if (options.has('n')) return name;
      return options.has('u', 'g', 'G') || name === String(number) ? String(number) : `${number}(${name})`;
    };
    const [uid, gid] = [shown('passwd', user.uid), shown('group', user.gid)];
    const groups = groupsOf(io.files, user).map((number) => shown('group', number));
    const [, asked] =
      Object.entries({ u: uid, g: gid, G: groups.join(' ') }).find(([letter]) => options.has(letter)) ?? [];
    tool.printLines([asked ?? `uid=${uid} gid=${gid} groups=${groups.join(',')}`]);
  },
});

const whoami = defineTool('whoami', {
  options: '',
  run(tool): void {
    const { name, uid } = tool.io.user;
    if (name === String(uid)) tool.fail(`unknown uid ${uid}`);
    else tool.printLines([name]);
  },
});

export const OWNER_TOOLS = [ownerTool('chown', ''), ownerTool('chgrp', ':'), id, whoami];
