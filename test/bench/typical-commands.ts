import { medianOf, timeOf } from './timing.ts';

const ROUNDS = 7;

/** Half of them write. None waits, and each succeeds on a real control plane without kubelets. */
function roundOfCommands(round: number): string[] {
  return [
    'kubectl get pods -A',
    `kubectl run web-${round} --image=nginx:1.27`,
    `kubectl get pod web-${round} -o yaml`,
    `kubectl label pod web-${round} tier=front`,
    `kubectl create deployment api-${round} --image=nginx:1.27 --replicas=2`,
    `kubectl describe deployment api-${round}`,
    `kubectl expose deployment api-${round} --port=80`,
    'kubectl get nodes -o wide',
  ];
}

/** The mean time of a command, in the median round. */
export function timeTypicalCommand(run: (command: string) => unknown, rounds = ROUNDS): Promise<number> {
  return medianOf(rounds, async (round) => {
    const commands = roundOfCommands(round);
    const total = await timeOf(async () => {
      for (const command of commands) await run(command);
    });
    return total / commands.length;
  });
}
