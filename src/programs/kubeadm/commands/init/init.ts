import { KubeadmError } from '../../kubeadm-error.ts';
import { phaseCommand, runPhases } from '../../phases.ts';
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
  subcommands: [phaseCommand(INIT_PHASES, INIT_FLAGS, prepareInit)],
  async run(session, call): Promise<void> {
    if (call.args.length > 0) throw new KubeadmError(`unknown command "${call.args[0]}" for "kubeadm init"`);
    const run = prepareInit(session, call);
    session.say(`[init] Using Kubernetes version: ${run.node.cluster.version}`);
    await runPhases(INIT_PHASES, run, call.flags.skipPhases);
  },
});
