// Lists the commands and flags of the `kubectl` on the PATH: names, shorthands and types, and none of its prose.
// Usage: tsx scripts/generate/kubectl-surface.ts
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const OUTPUT = new URL('../../test/programs/kubectl/surface.json', import.meta.url);

const kubectl = (words: string[]): string => execFileSync('kubectl', words, { encoding: 'utf8' });

/** The help shows no types, but it writes the default of each in another way. */
function typeOf(shownDefault: string): string {
  if (/^(true|false)$/.test(shownDefault)) return 'bool';
  if (shownDefault === '' || shownDefault.startsWith('[')) return 'list';
  if (/^-?\d+$/.test(shownDefault)) return 'int';
  return /^\d\w*s$/.test(shownDefault) ? 'duration' : 'string';
}

function flagsIn(help: string): string[] {
  const found = help.matchAll(/^ {4}(?:-(\w), )?--([\w-]+)=(.*):$/gm);
  return [...found].map(([, short, name, shownDefault = '']) =>
    [name, typeOf(shownDefault), short ?? []].flat().join(' '),
  );
}

function subcommandsIn(help: string): string[] {
  const lists = help.match(/^[A-Z].*Commands.*:\n(?: {2}.*\n)+/gm) ?? [];
  return lists.flatMap((list) => list.match(/(?<=^ {2})[a-z][\w-]*/gm) ?? []);
}

function walk(path: string[]): [string, string[]][] {
  const help = kubectl([...path, '--help']);
  const flags = flagsIn(path.length > 0 ? help : kubectl(['options']));
  return [[path.join(' '), flags], ...subcommandsIn(help).flatMap((name) => walk([...path, name]))];
}

writeFileSync(OUTPUT, `${JSON.stringify(Object.fromEntries(walk([])), undefined, 2)}\n`);
