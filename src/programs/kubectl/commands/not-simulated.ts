// Real commands that need something outside the simulated machines.
import { notSimulatedCommand } from '../../command-line/command.ts';

const USE_CURL = 'reach the Pod or Service with curl from a node';

export const portForward = notSimulatedCommand('port-forward', 'Forward a local port to a Pod', USE_CURL);
export const proxy = notSimulatedCommand('proxy', 'Serve the API on a local port', 'use kubectl get --raw');
export const plugin = notSimulatedCommand('plugin', 'List the plugins on the PATH', 'use the built-in commands');
export const alpha = {
  ...notSimulatedCommand('alpha', 'Commands that are not yet stable', 'use the stable commands'),
  hidden: true,
};
