/** An absent amount counts as zero, as in a status that leaves its zeros out. */
export function sumOf<T>(items: readonly T[], amountOf: (item: T) => number | undefined): number {
  return items.reduce((total, item) => total + (amountOf(item) ?? 0), 0);
}
