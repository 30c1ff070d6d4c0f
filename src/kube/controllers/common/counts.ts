/** For a status field that Kubernetes leaves out at zero. */
export function unlessZero(count: number): number | undefined {
  return count || undefined;
}

/** A count as it stands, or a percentage of `total`. */
export function scaledCount(
  value: number | string | undefined,
  total: number,
  round: (exact: number) => number,
): number {
  return typeof value === 'string' ? round((Number.parseInt(value, 10) * total) / 100) : (value ?? 0);
}
