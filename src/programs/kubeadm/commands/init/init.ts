import { phaseCommand, runPhases } from '../../phases.ts';
import { requireRoot } from '../../preflight.ts';
import { defineCommand } from '../../session.ts';
import { INIT_FLAGS, prepareInit } from './options.ts';
import { INIT_PHASES } from './phases.ts';

export const init = defineCommand({
  name: 'init',
  summary: 'Make this machine the first control-plane node of a new cluster',
  usage: '',
  examples: [
    ['Start a cluster whose Pods get addresses from 10.244.0.0/16', 'kubeadm init --pod-network-cidr 10.244.0.0/16'],
  ],
  flags: INIT_FLAGS,
  subcommands: [
    phaseCommand(INIT_PHASES, INIT_FLAGS, (session, call) => {
      requireRoot(session);
      return prepareInit(session, call);
    }),
  ],
  async run(session, call): Promise<void> {
    const run = prepareInit(session, call);
    session.say(`[init] Using Kubernetes version: ${run.node.cluster.version}`);
    if (call.flags.skipPhases.includes('preflight')) requireRoot(session);
    await runPhases(INIT_PHASES, run, call.flags.skipPhases);
  },
});
