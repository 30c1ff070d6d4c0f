import { InvalidArgumentError } from 'commander';

const MOST_MINUTES = 24 * 60;

/** A parser for an option's value. */
export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} up.`);
  };
}

export function parseMinutes(text: string): number {
  const value = Number(text);
  if (/^\d*\.?\d+$/.test(text) && value > 0 && value <= MOST_MINUTES) return value;
  throw new InvalidArgumentError(`It must be a number above 0, and at most ${MOST_MINUTES}.`);
}
