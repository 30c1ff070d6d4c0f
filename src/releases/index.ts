import { BEFORE_1_34, V1_34 } from './1.34.ts';
import { V1_35 } from './1.35.ts';
import { V1_36 } from './1.36.ts';
import { V1_37 } from './1.37.ts';
import type { ReleaseNotes } from './notes.ts';

/** Oldest first. The last is the one that the trainer teaches. */
const NOTES = [...BEFORE_1_34, V1_34, V1_35, V1_36, V1_37] as const;

type NamesIn<Notes> = Notes extends ReleaseNotes ? keyof Notes['differences'] : never;
export type Difference = NamesIn<(typeof NOTES)[number]>;

export interface Release extends ReleaseNotes {
  /** Such as `1.34`. */
  readonly minor: string;
  /** Whether this release, or one before it, brought the difference. */
  has(difference: Difference): boolean;
}

/** The 34 of `v1.34.3`, `1.34` or `1.34.3-1.1`; NaN for anything else. */
export function minorNumber(version: string): number {
  return Number(/^v?1\.(\d+)/.exec(version)?.[1]);
}

function releaseFrom(notes: ReleaseNotes): Release {
  const minor = minorNumber(notes.version);
  const soFar = NOTES.filter(({ version }) => minorNumber(version) <= minor);
  const brought = new Set(soFar.flatMap(({ differences }) => Object.keys(differences)));
  return { ...notes, minor: `1.${minor}`, has: (difference): boolean => brought.has(difference) };
}

export const RELEASES: readonly Release[] = NOTES.map(releaseFrom);
export const CURRENT_RELEASE = RELEASES.reduce((_, later) => later);

/**
 * The release that a binary or an image of this version behaves as: its own, or else the nearest that is known.
 * A tag that is no version counts as the current release.
 */
export function releaseAt(version: string): Release {
  const steps = minorNumber(version) - minorNumber(NOTES[0].version);
  return RELEASES[Math.max(0, steps)] ?? CURRENT_RELEASE;
}

export const RECORDED_RELEASE = releaseAt(V1_34.version);

/** Those that a whole world can follow. */
export const WORLD_RELEASES = RELEASES.slice(RELEASES.indexOf(RECORDED_RELEASE));

/** Of etcd itself, without the revision of its image. */
export function etcdVersionOf({ companions }: Release): string {
  return companions.etcd.replace(/-\d+$/, '');
}

export function releaseBefore(release: Release): Release {
  return releaseAt(`1.${minorNumber(release.minor) - 1}`);
}

/** Whether its packages and images can be had. The release after the current one can, so that there is always an upgrade. */
export function isPublished(version: string, current = CURRENT_RELEASE.version): boolean {
  const minor = minorNumber(version);
  return minor >= minorNumber(NOTES[0].version) && minor <= minorNumber(current) + 1;
}
