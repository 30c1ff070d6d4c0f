// The texts of `kubectl explain`, taken from the doc comments of kubernetes-models.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const DOCUMENTED = /\/\*\*\n((?: *\*(?!\/).*\n)*) *\*\/\n *(?:"([^"]+)"\??:|export (?:interface|(?:declare )?type) )/g;

const PACKAGES = ['kubernetes-models', '@kubernetes-models/apimachinery'];

/** Only their declarations are read; none of their code runs. */
function packageFolder(name: string): string {
  const candidates = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const folder = candidates.map((modules) => join(modules, name)).find((path) => existsSync(path));
  if (!folder) throw new Error(`${name} is not installed`);
  return folder;
}

function declarationFiles(): string[] {
  return PACKAGES.map(packageFolder).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.d.ts') && !/^_schemas|alpha|beta/.test(path))
      .map((path) => join(folder, path)),
  );
}

function commentText(lines: string): string {
  return lines
    .replace(/^ *\* ?/gm, '')
    .replace(/^@deprecated\n/m, '')
    .replaceAll('\\*', '*')
    .replaceAll('*\\/', '*/')
    .replace(/\n$/, '');
}

/** By the type's OpenAPI name in lower case without punctuation, then by field; the type's own text is under ''. */
export default function readDescriptions(): Record<string, Record<string, string>> {
  const types: Record<string, Record<string, string>> = {};
  for (const file of declarationFiles().sort()) {
    const text = readFileSync(file, 'utf8');
    const name = / as I(IoK8s\w+)/.exec(text)?.[1];
    if (!name) continue;
    const comments = [...text.matchAll(DOCUMENTED)].map(([, lines = '', field = '']) => [field, commentText(lines)]);
    types[name.toLowerCase()] = Object.fromEntries(comments);
  }
  return types;
}
