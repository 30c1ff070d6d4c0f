import { MEBIBYTE, milliOf } from '../../../base/quantity.ts';
import type { Journal } from '../../../machine/journal.ts';
import type { Container } from '../../api/generated/types.ts';
import { programName } from './command-line.ts';
import type { Launch } from './launch.ts';

/** What runc needs to set a container up. A limit of `128m` is an eighth of a byte. */
const RUNC_BYTES = 3 * MEBIBYTE;

export const INIT_OOM_KILLED = 'container init was OOM-killed (memory limit too low?)';

export function isTooLittleMemory({ resources }: Container): boolean {
  const bytes = milliOf(resources?.limits?.memory) / 1000;
  return bytes > 0 && bytes < RUNC_BYTES;
}

/** The kernel does the killing, so it is the node's journal that tells of it, and no event. */
export function logOomKill(journal: Journal, { id, pid, argv, user, spec }: Launch): void {
  const task = programName(argv);
  const used = Math.round(milliOf(spec.resources?.limits?.memory) / 1000 / 1024);
  for (const text of [
    `oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=cri-containerd-${id}.scope,task=${task},pid=${pid},uid=${user.uid}`,
    `Memory cgroup out of memory: Killed process ${pid} (${task}) anon-rss:${used}kB, UID:${user.uid}`,
  ]) {
    journal.add({ unit: 'kernel', source: 'kernel', priority: 'err', text });
  }
}
