// Writes the names of the commands and flags of the `kubeadm` and `helm` on the PATH, and none of their prose.
// Usage: tsx scripts/generate/cobra-surface.ts
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';

function flagsIn(help: string): string {
  const own = /^Flags:\n((?:.+\n)+)/m.exec(help)?.[1] ?? '';
  const found = own.matchAll(/^ {2}(?:-(\w), | {4})--([\w-]+)/gm);
  return [...found].flatMap(([, short, name = '']) => (name === 'help' ? [] : [name, short ?? []].flat())).join(' ');
}

function walk(program: string, path: string[]): [string, string][] {
  const help = execFileSync(program, [...path, '--help'], { encoding: 'utf8' });
  const list = /^Available Commands:\n((?: {2}.*\n)+)/m.exec(help)?.[1] ?? '';
  const names = (list.match(/(?<=^ {2})[a-z][\w.-]*/gm) ?? []).filter((name) => name !== 'help');
  return [[path.join(' '), flagsIn(help)], ...names.flatMap((name) => walk(program, [...path, name]))];
}

for (const program of ['kubeadm', 'helm']) {
  const folder = `src/programs/${program}/generated`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/surface.json`, `${JSON.stringify(Object.fromEntries(walk(program, [])), null, 2)}\n`);
}
