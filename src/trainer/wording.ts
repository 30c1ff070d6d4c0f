import { distance } from 'fastest-levenshtein';

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length <= 1) return items[0] ?? 'none';
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Joins the clauses that are there. */
export function clauses(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}

/** The first few lines, and then one that counts the rest. */
export function firstLines(lines: readonly string[], most: number): readonly string[] {
  return lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more`] : lines;
}

/** The candidate that looks like a slip of the keyboard for `wanted`. */
export function likelyTypo(wanted: string, candidates: readonly string[]): string | undefined {
  const allowed = wanted.length > 4 ? 2 : 1;
  const ranked = candidates
    .filter((candidate) => candidate !== wanted)
    .map((candidate) => ({ candidate, edits: distance(wanted.toLowerCase(), candidate.toLowerCase()) }));
  return ranked.filter(({ edits }) => edits <= allowed).sort((a, b) => a.edits - b.edits)[0]?.candidate;
}
