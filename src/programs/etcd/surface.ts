import type { Surface } from '../command-line/surface.ts';

const commands = (lines: string): Surface => Object.fromEntries(lines.split(', ').map((line) => [line, '']));

export const ETCDCTL_SURFACE: Surface = {
  ...commands(
    'auth, check, compaction, completion, downgrade, elect, lease, lock, make-mirror, move-leader, role, txn, user, watch, endpoint hashkv, member add, member promote, member update',
  ),
  '': 'debug discovery-srv d discovery-srv-name insecure-discovery insecure-transport max-recv-bytes max-request-bytes password user',
  del: 'from-key prev-kv range',
  get: 'consistency from-key max-create-rev max-mod-rev min-create-rev min-mod-rev order rev sort-by',
  'member list': 'consistency',
  put: 'ignore-lease ignore-value lease prev-kv',
};

export const ETCDUTL_SURFACE: Surface = {
  ...commands('completion, defrag, hashkv, migrate'),
  'snapshot restore': 'initial-memory-map-size wal-dir',
};
