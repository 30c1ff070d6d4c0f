import type { Options } from '../options.ts';

/** The given options one by one, because just-bash takes no joined ones, such as `-iA3`. */
export function spelledOut(options: Options, switches: string, valued: string): string[] {
  return [
    ...[...switches].filter((letter) => options.has(letter)).map((letter) => `-${letter}`),
    ...[...valued].flatMap((letter) => options.values(letter).flatMap((value) => [`-${letter}`, value])),
  ];
}
