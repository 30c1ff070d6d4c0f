import type { Job, Pod } from '../../api/generated/types.ts';
import { allContainers } from '../../api/pods.ts';
import type { PodDraft } from '../common/pod-control.ts';

const INDEX_KEY = 'batch.kubernetes.io/job-completion-index';
const INDEX_VARIABLE = 'JOB_COMPLETION_INDEX';

export const isIndexed = ({ spec }: Job): boolean => spec.completionMode === 'Indexed';

export const indexOf = ({ metadata }: Pod): number => Number(metadata.annotations?.[INDEX_KEY] ?? -1);

/** Reads such as `0,2-4`. */
export function parseIndexes(text = ''): Set<number> {
  const ranges = text.split(',').filter(Boolean);
  return new Set(
    ranges.flatMap((range) => {
      const [first = 0, last = first] = range.split('-').map(Number);
      return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    }),
  );
}

/** A run of three or more is written as a range. */
export function formatIndexes(indexes: ReadonlySet<number>): string {
  const starts = [...indexes].filter((index) => !indexes.has(index - 1)).sort((a, b) => a - b);
  return starts
    .map((first) => {
      let last = first;
      while (indexes.has(last + 1)) last++;
      return last === first ? `${first}` : `${first}${last - first > 1 ? '-' : ','}${last}`;
    })
    .join(',');
}

export function assignIndex(job: Job, { metadata, spec }: PodDraft, index: number): void {
  metadata.generateName = `${job.metadata.name}-${index}-`;
  metadata.annotations = { ...metadata.annotations, [INDEX_KEY]: String(index) };
  metadata.labels = { ...metadata.labels, [INDEX_KEY]: String(index) };
  spec.hostname = `${job.metadata.name}-${index}`;
  const valueFrom = { fieldRef: { fieldPath: `metadata.labels['${INDEX_KEY}']` } };
  for (const container of allContainers(spec)) {
    const { env = [] } = container;
    if (!env.some(({ name }) => name === INDEX_VARIABLE)) container.env = [...env, { name: INDEX_VARIABLE, valueFrom }];
  }
}
