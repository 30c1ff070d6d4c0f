import { diffArrays } from 'diff';
import type { Work } from '../../work.ts';

const STEPS_A_COMPARISON = 0.5;

/** Lines `start` up to `end`, counted from 0. */
export interface Span {
  start: number;
  end: number;
}

export interface Change {
  removed: Span;
  added: Span;
}

/** For each line of the two files, whether it is no part of what they share. */
function changedLines(left: readonly string[], right: readonly string[], work: Work): [boolean[], boolean[]] {
  // A line that the other file lacks has changed for certain. Leaving those out makes unlike files quick.
  const candidates = (lines: readonly string[], others: ReadonlySet<string>): number[] =>
    [...lines.keys()].filter((index) => others.has(lines[index] ?? ''));
  const [from, to] = [candidates(left, new Set(right)), candidates(right, new Set(left))];
  const parts = diffArrays(from, to, {
    comparator(a, b) {
      work.spend(STEPS_A_COMPARISON);
      return left[a] === right[b];
    },
  });
  const [removed, added] = [left.map(() => true), right.map(() => true)];
  let [i, j] = [0, 0];
  for (const part of parts) {
    for (let step = 0; !part.added && !part.removed && step < part.count; step++) {
      removed[from[i + step] ?? 0] = false;
      added[to[j + step] ?? 0] = false;
    }
    if (!part.added) i += part.count;
    if (!part.removed) j += part.count;
  }
  return [removed, added];
}

/** The number of shared lines before each run of changed ones. */
function gapsOf(changed: readonly boolean[]): Set<number> {
  const gaps = new Set<number>();
  let shared = 0;
  for (const isChanged of changed) {
    if (isChanged) gaps.add(shared);
    else shared++;
  }
  return gaps;
}

/**
 * Among equal lines a run of changes could stand in several places. As in GNU diff, runs join where they can, and then
 * stand as late as possible, or else opposite a change in the other file.
 */
function slideRuns(lines: readonly string[], changed: boolean[], otherGaps: ReadonlySet<number>, work: Work): void {
  let [start, end, shared] = [0, 0, 0];
  const slide = (by: 1 | -1): void => {
    work.spend(1);
    changed[by > 0 ? start : end - 1] = false;
    changed[by > 0 ? end : start - 1] = true;
    [start, end, shared] = [start + by, end + by, shared + by];
  };
  for (; start < lines.length; start = end + 1, shared++) {
    for (end = start; changed[end]; ) end++;
    let opposite = end;
    for (let length = 0; length !== end - start; ) {
      length = end - start;
      while (start > 0 && lines[start - 1] === lines[end - 1]) for (slide(-1); changed[start - 1]; ) start--;
      opposite = otherGaps.has(shared) ? end : lines.length;
      while (end < lines.length && lines[start] === lines[end]) {
        for (slide(1); changed[end]; ) end++;
        if (otherGaps.has(shared)) opposite = end;
      }
    }
    while (opposite < end) slide(-1);
  }
}

export function changesBetween(left: readonly string[], right: readonly string[], work: Work): Change[] {
  work.spend(10 * (left.length + right.length));
  const [removed, added] = changedLines(left, right, work);
  slideRuns(left, removed, gapsOf(added), work);
  slideRuns(right, added, gapsOf(removed), work);
  const changes: Change[] = [];
  for (let [i, j] = [0, 0]; i < left.length || j < right.length; i++, j++) {
    const [from, to] = [i, j];
    while (removed[i]) i++;
    while (added[j]) j++;
    if (i > from || j > to) changes.push({ removed: { start: from, end: i }, added: { start: to, end: j } });
  }
  return changes;
}
