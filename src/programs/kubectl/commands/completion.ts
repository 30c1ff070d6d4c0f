import { goQuote } from '../../../base/go-format.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { defineCommand } from '../session.ts';

const SHELLS = ['bash', 'zsh', 'fish', 'powershell'];

export const completion = defineCommand({
  name: 'completion',
  summary: 'Print the script that makes Tab complete kubectl',
  description: 'Tab completes kubectl here already, so the script has nothing to do.',
  usage: 'SHELL',
  examples: [['Turn on completion in a real bash', 'source <(kubectl completion bash)']],
  complete: () => SHELLS,
  run(session, { args: [shell, extra] }): void {
    if (shell === undefined) throw session.usageError('Shell not specified.');
    if (extra !== undefined) throw session.usageError('Too many arguments. Expected only the shell type.');
    if (!SHELLS.includes(shell)) throw session.usageError(`Unsupported shell type ${goQuote(shell)}.`);
    if (shell !== 'bash') throw new NotSimulated(`completion for ${shell}`, 'use bash');
    session.io.out('# bash completion for kubectl is built into this shell.\n__start_kubectl() { :; }\n');
  },
});
