import type { Files } from '../../shell/files.ts';
import { readIfFile } from '../config-files.ts';

const MAGIC = '\x7fELF';

export interface Binary {
  name: string;
  version: string;
}

/** A binary is a small file that says what it is, so it can be moved, copied and replaced as a real one can. */
export function binaryContent({ name, version }: Binary): string {
  return `${MAGIC} ${name} ${version}\n`;
}

export function readBinary(files: Files, path: string): Binary | undefined {
  const [magic, name, version] = readIfFile(files, path)?.trim().split(' ') ?? [];
  return magic === MAGIC && name && version ? { name, version } : undefined;
}

export interface DebFile {
  name: string;
  version: string;
}

/** A .deb file holds only its control fields; the catalogue knows what the package installs. */
export function debContent({ name, version }: DebFile): string {
  return `!<arch>\nPackage: ${name}\nVersion: ${version}\nArchitecture: amd64\n`;
}

export function parseDeb(content: string): DebFile | undefined {
  const [, name, version] = /^!<arch>\nPackage: (\S+)\nVersion: (\S+)/.exec(content) ?? [];
  return name && version ? { name, version } : undefined;
}

/** The upstream release of a package's version: `v1.34.3` for `1.34.3-1.1`. */
export function releaseOf(version: string | undefined): string {
  return `v${version?.split('-')[0] ?? '0.0.0'}`;
}

/** The release of the binary that a command runs; undefined where there is none. */
export function installedRelease(files: Files, command: string): string | undefined {
  const binary = readBinary(files, `/usr/local/bin/${command}`) ?? readBinary(files, `/usr/bin/${command}`);
  return binary && releaseOf(binary.version);
}
