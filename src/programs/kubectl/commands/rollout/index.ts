import { defineGroup } from '../../group.ts';
import { history } from './history.ts';
import { status } from './status.ts';
import { pause, restart, resume } from './switches.ts';
import { undo } from './undo.ts';

export const rollout = defineGroup(
  {
    name: 'rollout',
    summary: 'Follow, steer and undo the updates of Deployments, DaemonSets and StatefulSets',
    subcommands: [history, pause, restart, resume, status, undo],
  },
  'out',
);
