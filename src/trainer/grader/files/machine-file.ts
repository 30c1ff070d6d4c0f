import { posix } from 'node:path';
import * as z from 'zod';
import { LIMITS } from '../../../base/limits.ts';
import { isFolder } from '../../../shell/files.ts';
import { likelyTypo } from '../../wording.ts';
import { hostField, machineOf, onHost } from '../hosts/machine.ts';
import { Missing } from '../probe.ts';
import type { Scene } from '../scene.ts';

const HOMES = ['/home/student', '/root'];

/** The fields by which a check names a file. */
export const fileFields = { path: z.string().startsWith('/'), host: hostField };

export interface FilePlace {
  path: string;
  host?: string | undefined;
}

export function describeFile({ path, host }: FilePlace): string {
  return `the file ${path}${onHost(host)}`;
}

function nearMissOf(place: FilePlace, scene: Scene): string | undefined {
  const { files, hostname } = machineOf(place, scene);
  const elsewhere = [...scene.machines.values()].find((other) => other.files.stat(place.path)?.kind === 'file');
  if (elsewhere) return `There is such a file on ${elsewhere.hostname}, but not on ${hostname}.`;
  const { dir, base } = posix.parse(place.path);
  const atHome = HOMES.map((home) => `${home}/${base}`).find((each) => each !== place.path && files.stat(each));
  if (atHome) return `There is a file ${atHome}.`;
  const typo = isFolder(files, dir) ? likelyTypo(base, files.list(dir)) : undefined;
  return typo && `There is a file ${posix.join(dir, typo)}.`;
}

/** The text of a file on a machine. One that is absent fails the check. */
export function requireFile(place: FilePlace, scene: Scene): string {
  const { files, hostname } = machineOf(place, scene);
  const stat = files.stat(place.path);
  if (stat && stat.size > LIMITS.fileBytes) throw new Missing(`${place.path} is too large to read`);
  if (stat?.kind === 'file') return files.read(place.path);
  throw new Missing(`there is no file ${place.path} on ${hostname}`, nearMissOf(place, scene));
}
