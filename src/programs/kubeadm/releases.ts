import type { Machine } from '../../machine/machine.ts';
import { installedRelease, releaseOf } from '../../machine/packages/binaries.ts';
import { kubernetesRepository, offersOf } from '../../machine/packages/repositories.ts';
import { isPublished, type Release, releaseAt } from '../../releases/index.ts';
import { KubeadmError } from './kubeadm-error.ts';

export interface Version {
  minor: number;
  patch: number;
}

export const CONTROL_PLANE_COMPONENTS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'] as const;
export const IMAGE_NAMES = [...CONTROL_PLANE_COMPONENTS, 'kube-proxy', 'coredns', 'pause', 'etcd'] as const;
export type ImageName = (typeof IMAGE_NAMES)[number];

export function parseVersion(text: string): Version {
  const [, minor, patch] = /^v?1\.(\d+)\.(\d+)$/.exec(text) ?? [];
  if (!minor)
    throw new KubeadmError(
      `version "${text}" doesn't match patterns for neither semantic version nor labels (stable, latest, ...)`,
    );
  return { minor: Number(minor), patch: Number(patch) };
}

export const formatVersion = ({ minor, patch }: Version): string => `v1.${minor}.${patch}`;

export const isNewer = (a: Version, b: Version): boolean => (a.minor - b.minor || a.patch - b.patch) > 0;

/** That of the kubeadm that is installed. */
export function kubeadmReleaseOn({ files }: Machine): Release {
  return releaseAt(installedRelease(files, 'kubeadm') ?? '');
}

export function tagOf(name: ImageName, version: string): string {
  if (name !== 'etcd' && name !== 'coredns' && name !== 'pause') return version;
  if (!isPublished(formatVersion(parseVersion(version))))
    throw new KubeadmError(`unknown or unsupported Kubernetes version "${version}"`);
  return releaseAt(version).companions[name];
}

export function imageOf(
  name: ImageName,
  { version, imageRepository }: { version: string; imageRepository: string },
): string {
  return `${imageRepository}/${name === 'coredns' ? 'coredns/coredns' : name}:${tagOf(name, version)}`;
}

/** The last patch that the package repository has of a minor release. */
export function newestPatch(minor: number, world: Release): string {
  const offers = offersOf(kubernetesRepository(`1.${minor}`), world.version);
  const newest = offers?.findLast(({ name }) => name === 'kubeadm');
  if (!newest) throw new KubeadmError(`unable to fetch the latest release of 1.${minor}`);
  return releaseOf(newest.version);
}

/** kubeadm handles its own minor release and the one before. */
export function requireSupported(version: string, kubeadmVersion: string): void {
  const oldest = parseVersion(kubeadmVersion).minor - 1;
  if (parseVersion(version).minor >= oldest) return;
  throw new KubeadmError(
    `this version of kubeadm only supports deploying clusters with the control plane version >= 1.${oldest}.0. Current version: ${version}`,
  );
}
