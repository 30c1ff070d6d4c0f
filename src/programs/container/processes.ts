import type { ContainerHandle } from '../../kube/api/node-agent.ts';
import type { Program } from '../../shell/program.ts';

export function ps(container: ContainerHandle): Program {
  return {
    name: 'ps',
    run({ args, user, out }): number {
      const commands = [...container.processes(), ['ps', ...args].join(' ')];
      const rows = commands.map(
        (command, index) => `${String(index + 1).padStart(5)} ${user.name.padEnd(9)} 0:00 ${command}\n`,
      );
      out(`PID   USER     TIME  COMMAND\n${rows.join('')}`);
      return 0;
    },
  };
}
