import { gunzipSync, gzipSync } from 'node:zlib';
import { createTar, parseTar } from 'nanotar';
import { LIMITS } from '../../../base/limits.ts';
import type { Content } from '../../../shell/bytes.ts';
import { HelmError } from '../error.ts';

const LEADING_FILES = [/^Chart\.yaml$/, /^values\.yaml$/, /^templates\//, /^(?!charts\/)/, /^/];

export function pack(name: string, files: ReadonlyMap<string, Content>, mtime: number): Uint8Array {
  const rankOf = (path: string): number => LEADING_FILES.findIndex((pattern) => pattern.test(path));
  const ordered = [...files].sort(([a], [b]) => rankOf(a) - rankOf(b));
  const entries = ordered.map(([path, data]) => ({ name: `${name}/${path}`, data }));
  return gzipSync(createTar(entries, { attrs: { mtime, mode: '644' } }));
}

export const isGzipped = ([first, second]: Uint8Array): boolean => first === 0x1f && second === 0x8b;

export function unpack(archive: Uint8Array): Map<string, Content> {
  try {
    const entries = parseTar(new Uint8Array(gunzipSync(archive, { maxOutputLength: LIMITS.outputBytes })));
    const files = entries.filter(({ type }) => type === 'file');
    return new Map(files.map(({ name, data = '' }) => [name.replace(/^(\.\/)?[^/]+\//, ''), data]));
  } catch {
    throw new HelmError("file does not appear to be a gzipped archive; got 'application/octet-stream'");
  }
}
