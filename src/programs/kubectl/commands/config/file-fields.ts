import { toBase64 } from '../../../../base/base64.ts';
import type { JsonObject } from '../../../../base/json.ts';
import type { Files } from '../../../../shell/files.ts';
import { KubectlError } from '../../errors.ts';

/** The pair of fields for a certificate or key: its path, or with `--embed-certs` its content. */
export function fileFields(files: Files, field: string, path: string, embeds: boolean): JsonObject {
  if (!path) return { [field]: undefined };
  if (!embeds) return { [field]: files.resolve(path), [`${field}-data`]: undefined };
  if (!files.stat(path))
    throw new KubectlError(`could not stat ${field} file ${path}: stat ${path}: no such file or directory`);
  return { [field]: undefined, [`${field}-data`]: toBase64(files.readBytes(path)) };
}
