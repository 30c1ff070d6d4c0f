import { type Part, partsOf, pathTo } from './field-set.ts';
import type { Layout } from './layout.ts';

function assemble(like: unknown, parts: Part[]): unknown {
  return Array.isArray(like)
    ? parts.map(({ value }) => value)
    : Object.fromEntries(parts.map(({ key, value }) => [key, value]));
}

/** The manifest decides the order of the items that it names; the others keep their places. */
export function mergeApplied(live: unknown, manifest: unknown, layout: Layout): unknown {
  const [present, applied] = [partsOf(live, layout), partsOf(manifest, layout)];
  if (!present || !applied || Array.isArray(live) !== Array.isArray(manifest)) return manifest;
  const before = new Map(present.map(({ step, value }) => [step, value]));
  const merged = applied.map((part) => ({
    ...part,
    value: mergeApplied(before.get(part.step), part.value, part.layout),
  }));
  const steps = new Set(applied.map(({ step }) => step));
  const inPlace = present.flatMap((part) => (steps.has(part.step) ? merged.splice(0, 1) : part));
  return assemble(live, [...inPlace, ...merged]);
}

/** A copy without the given fields. What held nothing else goes with them. */
export function withoutFields(value: unknown, paths: ReadonlySet<string>, layout: Layout, prefix = ''): unknown {
  if (paths.has(prefix)) return undefined;
  const parts = partsOf(value, layout);
  if (!parts?.length) return value;
  const kept = parts
    .map((part) => ({ ...part, value: withoutFields(part.value, paths, part.layout, prefix + pathTo(part.step)) }))
    .filter((part) => part.value !== undefined);
  return kept.length > 0 ? assemble(value, kept) : undefined;
}
