import { range, uniq } from 'es-toolkit';
import { isPublished, releaseAt } from '../../releases/index.ts';
import type { Files } from '../../shell/files.ts';
import { dropInFiles, settingLines } from '../config-files.ts';
import { CATALOGUE, KUBERNETES_PACKAGES } from './catalogue.ts';

export const UBUNTU_ARCHIVE = 'http://archive.ubuntu.com/ubuntu';
export const KUBERNETES_PACKAGE_HOST = 'pkgs.k8s.io';

/** apt checks no signatures here, so the key only has to look like one. */
export const RELEASE_KEY = `-----BEGIN PGP PUBLIC KEY BLOCK-----

S3ViZXJuZXRlcyByZWxlYXNlIGtleQo=
-----END PGP PUBLIC KEY BLOCK-----
`;

/** One version of a package, and the repository that has it. */
export interface Offer {
  name: string;
  version: string;
  repository: string;
}

const LAST_OLD_PATCH = 7;

export function kubernetesRepository(minor: string): string {
  return `https://${KUBERNETES_PACKAGE_HOST}/core:/stable:/v${minor}/deb`;
}

/** Orders versions by their numbers, which is all that those of the catalogue need. */
export function compareVersions(a: string, b: string): number {
  const [left = [], right = []] = [a, b].map((version) => version.match(/\d+/g)?.map(Number) ?? []);
  return left.map((number, index) => number - (right[index] ?? 0)).find(Boolean) ?? 0;
}

/** The addresses that apt's source lists name. */
export function configuredRepositories(files: Files): string[] {
  const lists = [
    '/etc/apt/sources.list',
    ...['.list', '.sources'].flatMap((suffix) => dropInFiles(files, ['/etc/apt/sources.list.d'], suffix)),
  ];
  const lines = lists.flatMap((path) => settingLines(files, path));
  return uniq(lines.flatMap((line) => /^(?:deb|URIs:)\s+(?:\[.*\]\s+)?(\S+?)\/?(?:\s|$)/.exec(line)?.[1] ?? []));
}

/**
 * What a repository holds; undefined where there is none. Kubernetes has one for each minor release, from a few before
 * the simulated one to the next, so that there is always a patch and a minor release to upgrade to.
 */
export function offersOf(repository: string, currentRelease: string): Offer[] | undefined {
  if (repository === UBUNTU_ARCHIVE) {
    return [...CATALOGUE].flatMap(([name, { ubuntuVersion }]) => {
      const version = typeof ubuntuVersion === 'function' ? ubuntuVersion(releaseAt(currentRelease)) : ubuntuVersion;
      return version ? { name, version, repository } : [];
    });
  }
  const [, current = 0, currentPatch = 0] = currentRelease.match(/\d+/g)?.map(Number) ?? [];
  const minor = Number(/v1\.(\d+)\//.exec(repository)?.[1]);
  if (repository !== kubernetesRepository(`1.${minor}`) || !isPublished(`1.${minor}`, currentRelease)) return undefined;
  const lastPatch = [currentPatch + 1, 1][minor - current] ?? LAST_OLD_PATCH;
  const patches = range(lastPatch + 1).map((patch) => `1.${minor}.${patch}-1.1`);
  return [
    ...KUBERNETES_PACKAGES.flatMap((name) => patches.map((version) => ({ name, version, repository }))),
    { name: 'cri-tools', version: `1.${minor}.0-1.1`, repository },
    { name: 'kubernetes-cni', version: '1.7.1-1.1', repository },
  ];
}
