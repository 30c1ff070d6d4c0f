const GUARD_DIGITS = 10;

function arctanOfInverse(x: bigint, one: bigint): bigint {
  let sum = 0n;
  for (let power = one / x, index = 0n; power > 0n; power /= x * x, index++) {
    sum += ((index % 2n === 0n ? 1n : -1n) * power) / (2n * index + 1n);
  }
  return sum;
}

/** Pi to a number of significant digits, by Machin's formula. */
export function pi(digits: number): string {
  const guard = 10n ** BigInt(GUARD_DIGITS);
  const one = 10n ** BigInt(digits - 1) * guard;
  const scaled = 16n * arctanOfInverse(5n, one) - 4n * arctanOfInverse(239n, one);
  return String((scaled + guard / 2n) / guard).replace(/^3(?=\d)/, '3.');
}
