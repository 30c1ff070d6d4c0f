import { linesOf } from '../../../shell/bytes.ts';
import type { TaskRecord } from '../../../trainer/history/records.ts';
import { speech } from '../../text/markdown.ts';
import { dim } from '../../text/style.ts';

export function clusterPage({ aftermath }: TaskRecord, width: number): string[] {
  if (aftermath === undefined) return [dim('No picture of the cluster was kept for this task.')];
  return [
    dim('The cluster, as it was when it was graded.'),
    '',
    ...linesOf(aftermath).flatMap((line) => speech(line, width)),
  ];
}
