import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CURRENT_RELEASE } from '../../../releases/index.ts';
import { withVersions } from '../../../releases/placeholders.ts';
import { readTextFile } from '../../text-file.ts';

/** Each page's Markdown, by the name of its file. */
type NamedPages = [name: string, markdown: string][];

function readFolder(name: string): NamedPages {
  const folder = join(import.meta.dirname, '../../../../questions', name);
  const files = readdirSync(folder).filter((file) => file.endsWith('.md'));
  return files
    .sort()
    .map((file) => [basename(file, '.md'), withVersions(readTextFile(join(folder, file)), CURRENT_RELEASE)]);
}

export default function readPages(): { primers: NamedPages; docs: NamedPages } {
  return { primers: readFolder('primers'), docs: readFolder('docs') };
}
