import { minorNumber, type Release, releaseBefore } from './index.ts';

const PLACEHOLDER = /__(k8s\.[a-zA-Z]+)__/g;

/** What questions and primers write in place of a version, by name. None has a leading `v`. */
export function versionPlaceholders(release: Release): Map<string, string> {
  const previous = releaseBefore(release);
  const older = releaseBefore(previous);
  const version = release.version.slice(1);
  return new Map([
    ['k8s.minor', release.minor],
    ['k8s.version', version],
    ['k8s.nextPatch', version.replace(/\d+$/, (patch) => String(Number(patch) + 1))],
    ['k8s.nextMinor', `1.${minorNumber(version) + 1}`],
    ['k8s.previousMinor', previous.minor],
    ['k8s.previousVersion', previous.version.slice(1)],
    ['k8s.olderMinor', older.minor],
    ['k8s.olderVersion', older.version.slice(1)],
    ['k8s.etcd', release.companions.etcd],
  ]);
}

/** Fills in the versions, and leaves any other placeholder as it is. */
export function withVersions(text: string, release: Release): string {
  const values = versionPlaceholders(release);
  return text.replace(PLACEHOLDER, (placeholder, name: string) => values.get(name) ?? placeholder);
}
