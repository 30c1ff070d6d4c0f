/** Orders two lists of measures, the weightiest first, by the first in which they differ. The lower comes first. */
export function compareRanks(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((measure, at) => measure !== b[at]);
  return (a[index] ?? 0) - (b[index] ?? 0);
}
