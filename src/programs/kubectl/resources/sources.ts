// The texts that -f and -k name.

import { goQuote } from '../../../base/go-format.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { wildcard } from '../../../base/regex.ts';
import { listIfFolder } from '../../../machine/config-files.ts';
import type { Files } from '../../../shell/files.ts';
import { downloadExample } from '../../network/http/examples.ts';
import { statusText } from '../../network/http/messages.ts';
import { attempt, KubectlError, throwAll } from '../errors.ts';
import type { Session } from '../session.ts';
import { kustomizedText } from './kustomization.ts';

export interface FileSelection {
  filename?: readonly string[];
  recursive?: boolean;
  kustomize?: string;
}

export interface Source {
  name: string;
  /** Or why it could not be read. */
  text: string | Error;
}

const EXTENSIONS = ['.json', '.yaml', '.yml'];
const WEB_ADDRESS = /^https?:\/\//;

export function namesFiles({ filename = [], kustomize }: FileSelection): boolean {
  return filename.length > 0 || Boolean(kustomize);
}

export function requireFiles(selection: FileSelection): void {
  if (!namesFiles(selection)) throw new KubectlError('must specify one of -f and -k');
}

function manifestsIn(files: Files, folder: string, recursive: boolean): string[] {
  return files.list(folder).flatMap((name) => {
    const path = `${folder}/${name}`.replace(/^(\.\/)+/, '').replace(/\/+/g, '/');
    const isFolder = files.stat(path)?.kind === 'folder' && files.linkTarget(path) === undefined;
    if (isFolder) return recursive ? manifestsIn(files, path, true) : [];
    return EXTENSIONS.some((extension) => name.endsWith(extension)) ? [path] : [];
  });
}

/** kubectl expands a pattern itself, for one that the shell left alone, as in `-f 'app-*.yaml'`. */
function expandPattern(files: Files, pattern: string): string[] {
  const folder = pattern.slice(0, pattern.lastIndexOf('/') + 1);
  const matcher = wildcard(pattern.slice(folder.length));
  const names = listIfFolder(files, folder || '.') ?? [];
  return names.filter((name) => matcher.test(name)).map((name) => folder + name);
}

function adviceOnUrl(url: string): string {
  return /calico|tigera|flannel/.test(url) ? 'apply one of the files in /opt/cni-manifests' : 'save it in a file';
}

async function readUrl({ io }: Session, url: string): Promise<Source['text']> {
  const response = URL.canParse(url) ? await downloadExample(io, new URL(url)) : undefined;
  if (!response) throw new NotSimulated('a manifest from a URL', adviceOnUrl(url));
  const { status, body } = response;
  if (status === 200) return body;
  return new KubectlError(
    `unable to read URL ${goQuote(url)}, server reported ${statusText(response)}, status code=${status}`,
  );
}

function expandPath(files: Files, path: string, recursive: boolean): string[] {
  if (path === '-' || WEB_ADDRESS.test(path)) return [path];
  const matches = files.stat(path) ? [path] : expandPattern(files, path);
  if (matches.length === 0) throw new KubectlError(`the path ${goQuote(path)} does not exist`);
  const found = matches.flatMap((each) =>
    files.stat(each)?.kind === 'folder' ? manifestsIn(files, each, recursive) : [each],
  );
  if (found.length > 0) return found;
  throw new KubectlError(
    `error reading [${matches.join(' ')}]: recognized file extensions are [${EXTENSIONS.join(' ')}]`,
  );
}

/** A path that does not exist stops the command before it has done anything. */
export async function readSources(
  session: Session,
  { filename = [], recursive = false, kustomize }: FileSelection,
): Promise<Source[]> {
  if (kustomize) {
    if (filename.length > 0) throw new KubectlError('only one of -f or -k can be specified');
    if (recursive) throw new KubectlError("the -k flag can't be used with -f or -R");
    return [{ name: kustomize, text: await kustomizedText(session, kustomize) }];
  }
  const { files, stdin } = session.io;
  const expanded = filename.map((path) => attempt(() => expandPath(files, path, recursive)));
  throwAll(expanded.filter((each) => each instanceof Error));
  const sources: Source[] = [];
  for (const path of expanded.flatMap((each) => (each instanceof Error ? [] : each))) {
    if (path === '-') sources.push({ name: 'STDIN', text: await stdin.read() });
    else if (WEB_ADDRESS.test(path)) sources.push({ name: path, text: await readUrl(session, path) });
    else sources.push({ name: path, text: attempt(() => files.read(path)) });
  }
  return sources;
}
