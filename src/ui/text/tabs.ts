import { accent, bold, dim } from './style.ts';

/** A row of names. Brackets mark the current one, so that it shows without colour too. */
export function tabRow(names: readonly string[], current: number): string {
  return names.map((name, index) => (index === current ? bold(accent(`[${name}]`)) : dim(` ${name} `))).join(' ');
}
