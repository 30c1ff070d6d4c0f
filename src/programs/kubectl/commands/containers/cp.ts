import { posix } from 'node:path';
import { cut } from '../../../../base/text.ts';
import { FileError, type Files, isFolder } from '../../../../shell/files.ts';
import { flag } from '../../../command-line/flags.ts';
import { isBusybox } from '../../../network/client.ts';
import { KubectlError } from '../../errors.ts';
import { defineCommand, type Session } from '../../session.ts';
import { execContainer, overStream } from './exec.ts';
import { CONTAINER_FLAGS } from './pods.ts';

/** What tar exits with after a fatal error. */
const TAR_FAILED = 2;
const GNU_NOTICE = "tar: Removing leading `/' from member names\n";
const BUSYBOX_NOTICE = "tar: removing leading '/' from member names\n";

interface FileSpec {
  pod?: { namespace: string; name: string };
  path: string;
}

interface Place {
  files: Files;
  path: string;
}

function parseSpec(session: Session, text: string): FileSpec {
  const [pod, path] = cut(text, ':');
  if (path === undefined) return { path: text };
  const [name, namespace = session.namespace, extra] = pod.split('/').reverse();
  if (!name || extra !== undefined) {
    throw new KubectlError('filespec must match the canonical format: [[namespace/]pod:]file/path');
  }
  return { pod: { namespace, name }, path };
}

function copyTree(from: Place, to: Place, keepsModes: boolean): void {
  const stat = from.files.stat(from.path);
  if (stat?.kind === 'file') {
    to.files.write(to.path, from.files.readBytes(from.path), keepsModes ? { mode: stat.mode } : {});
  } else if (stat) {
    to.files.makeFolder(to.path);
    const inside = ({ files, path }: Place, name: string): Place => ({ files, path: posix.join(path, name) });
    // Links are left out, as the real command leaves them out of what it fetches.
    const names = from.files.list(from.path).filter((name) => !from.files.linkTarget(inside(from, name).path));
    for (const name of names) copyTree(inside(from, name), inside(to, name), keepsModes);
  }
}

function upload({ io }: Session, source: string, { files, path }: Place, keepsModes: boolean): number {
  const target = isFolder(files, path) ? posix.join(path, posix.basename(source)) : path;
  try {
    copyTree({ files: io.files, path: source }, { files, path: target }, keepsModes);
    return 0;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    io.err(`tar: ${error.path}: Cannot open: ${error.reason}\ncommand terminated with exit code ${TAR_FAILED}\n`);
    return TAR_FAILED;
  }
}

/** The real command, too, ends with status 0 where the file is missing. */
function download({ io }: Session, pod: string, from: Place, target: string): void {
  const link = from.files.linkTarget(from.path);
  if (!link && !from.files.stat(from.path) && isBusybox(from)) {
    io.out(`tar: ${from.path}: No such file or directory\ntar: error exit delayed from previous errors\n`);
    return;
  }
  if (from.path.startsWith('/')) io.out(isBusybox(from) ? BUSYBOX_NOTICE : GNU_NOTICE);
  if (link) {
    const advice = `kubectl exec -n "" "${pod}" -- tar cf - "${from.path}" | tar xf -`;
    io.err(`warning: skipping symlink: "${target}" -> "${link}" (consider using "${advice}")\n`);
  } else if (!from.files.stat(from.path)) io.out(`tar: ${from.path}: Cannot stat: No such file or directory\n`);
  else {
    io.files.makeFolder(posix.dirname(target));
    copyTree(from, { files: io.files, path: target }, false);
  }
}

export const cp = defineCommand({
  name: 'cp',
  summary: 'Copy files to or from a container',
  description: 'The image must have tar.',
  usage: '<file-spec-src> <file-spec-dest>',
  examples: [
    ['Put a page into a Pod', 'kubectl cp index.html web:/usr/share/nginx/html/'],
    ['Fetch a folder from another namespace', 'kubectl cp shop/web:/etc/nginx ./nginx'],
  ],
  flags: {
    ...CONTAINER_FLAGS,
    noPreserve: flag.bool('Do not give the copies in the container the modes of the originals.'),
    retries: flag.withoutEffect('int', 'How often to resume a copy that was cut off.'),
  },
  async run(session, { args, flags }): Promise<number> {
    const [source, target] = args.map((text) => parseSpec(session, text));
    if (!source || !target || args.length > 2) throw new KubectlError('source and destination are required');
    if (source.pod && target.pod) throw new KubectlError('one of src or dest must be a local file specification');
    if (!source.path || !target.path) throw new KubectlError('filepath can not be empty');
    const ref = source.pod ?? target.pod;
    if (!ref) throw new KubectlError('one of src or dest must be a remote file specification');
    if (target.pod && !session.io.files.stat(source.path)) {
      throw new KubectlError(`${source.path} doesn't exist in local filesystem`);
    }
    const pod = session.client.get('pods', ref);
    const container = execContainer(session, pod, flags.container, false);
    const files = await overStream(() => session.context.agent.archive(pod, container));
    if (target.pod) return upload(session, source.path, { files, path: target.path }, !flags.noPreserve);
    download(session, ref.name, { files, path: source.path }, target.path);
    return 0;
  },
});
