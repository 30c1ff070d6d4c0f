// Both sides are reduced to facts, such as `node worker-1 conditions` being `Ready=Unknown`.
export type Facts = Record<string, string>;

export const ABSENT = 'absent';

/** The facts of `after` that were otherwise in `before`. */
export function changes(before: Facts, after: Facts): Facts {
  const subjects = Object.keys({ ...before, ...after }).sort();
  const changed = subjects.filter((subject) => (before[subject] ?? ABSENT) !== (after[subject] ?? ABSENT));
  return Object.fromEntries(changed.map((subject) => [subject, after[subject] ?? ABSENT]));
}

export function isEmpty(facts: Facts): boolean {
  return Object.keys(facts).length === 0;
}

export function listed(items: readonly string[]): string {
  return items.toSorted().join(', ') || 'none';
}
