// What `diff -u -N` prints for an object before and after a change.
import { getKey } from '../../../../base/json.ts';
import { toYaml } from '../../../../base/yaml/write.ts';
import type { Secret } from '../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';

export interface Comparison {
  /** Such as `apps.v1.Deployment.default.web`. */
  fileName: string;
  live: KubeObject | undefined;
  merged: KubeObject | undefined;
}

export interface DiffOptions {
  liveFolder: string;
  mergedFolder: string;
  now: number;
  showManagedFields: boolean;
  showSecrets: boolean;
}

/** A Secret's values are hidden, in a way that still shows which of them change. */
function masked(object: KubeObject, other: KubeObject | undefined, side: 'before' | 'after'): KubeObject {
  const { data } = object as Secret;
  if (object.kind !== 'Secret' || !data) return object;
  const hidden = Object.entries(data).map(([key, value]) => {
    const counterpart = getKey((other as Secret | undefined)?.data, key) ?? value;
    return [key, counterpart === value ? '***' : `*** (${side})`];
  });
  return Object.assign({}, object, { data: Object.fromEntries(hidden) });
}

function textOf(object: KubeObject | undefined, { showManagedFields }: DiffOptions): string {
  if (!object) return '';
  return toYaml(showManagedFields ? object : { ...object, metadata: { ...object.metadata, managedFields: undefined } });
}

function range(start: number, lines: number): string {
  return lines === 1 ? `${start}` : `${lines === 0 ? start - 1 : start},${lines}`;
}

/** Empty where nothing changes. */
export async function unifiedDiff({ fileName, live, merged }: Comparison, options: DiffOptions): Promise<string> {
  const { structuredPatch } = await import('diff');
  const before = textOf(options.showSecrets ? live : live && masked(live, merged, 'before'), options);
  const after = textOf(options.showSecrets ? merged : merged && masked(merged, live, 'after'), options);
  if (before === after) return '';
  const from = `${options.liveFolder}/${fileName}`;
  const to = `${options.mergedFolder}/${fileName}`;
  const time = new Date(options.now).toISOString().replace('T', ' ').replace('Z', '000000 +0000');
  const hunks = structuredPatch(from, to, before, after, '', '', { context: 3 }).hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
  return `${[`diff -u -N ${from} ${to}`, `--- ${from}\t${time}`, `+++ ${to}\t${time}`, ...hunks].join('\n')}\n`;
}
