// Real commands that need something outside the simulated machines.
import { notSimulatedCommand } from '../../command-line/command.ts';

export const proxy = notSimulatedCommand('proxy', 'Serve the API on a local port', 'use kubectl get --raw');
export const plugin = notSimulatedCommand('plugin', 'List the plugins on the PATH', 'use the built-in commands');
export const alpha = {
  ...notSimulatedCommand('alpha', 'Commands that are not yet stable', 'use the stable commands'),
  hidden: true,
};
