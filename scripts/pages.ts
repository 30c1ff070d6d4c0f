// The primers and the docs pages, read from questions/ whenever the trainer is built.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CURRENT_RELEASE } from '../src/releases/index.ts';
import { withVersions } from '../src/releases/placeholders.ts';

/** The name under which the source imports them. */
export const PAGES_MODULE = 'virtual:pages';

function readPages(folder: string): [name: string, markdown: string][] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.md'));
  return files.sort().map((file) => {
    const markdown = readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n');
    return [basename(file, '.md'), withVersions(markdown, CURRENT_RELEASE)];
  });
}

export function pagesModule(): string {
  return ['primers', 'docs']
    .map((shelf) => `export const ${shelf} = new Map(${JSON.stringify(readPages(join('questions', shelf)))});`)
    .join('\n');
}
