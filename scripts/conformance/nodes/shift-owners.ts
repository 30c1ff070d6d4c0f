// Part of `build`. Gives a folder to the ids that the hosts' users have on this machine.
import { chmodSync, lchownSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_ID } from './hosts.ts';

function shift(path: string): void {
  const stat = lstatSync(path);
  if (stat.uid < FIRST_ID) lchownSync(path, FIRST_ID + stat.uid, FIRST_ID + stat.gid);
  // Changing a file's owner clears its setuid bit.
  if (!stat.isSymbolicLink()) chmodSync(path, stat.mode);
  if (stat.isDirectory()) for (const name of readdirSync(path)) shift(join(path, name));
}

process.argv.slice(2).forEach(shift);
