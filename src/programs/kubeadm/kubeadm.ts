import { goQuote } from '../../base/go-format.ts';
import { FileError } from '../../shell/files.ts';
import { type AnyCommand, CommandLineError, type Outcome, pathName } from '../command-line/command.ts';
import { flag } from '../command-line/flags.ts';
import { cobraHelp } from '../command-line/help.ts';
import { cobraCommand } from '../host/cobra-command.ts';
import { certs } from './commands/certs.ts';
import { config, version } from './commands/config.ts';
import { init } from './commands/init/init.ts';
import { join } from './commands/join/join.ts';
import { kubeconfig } from './commands/kubeconfig.ts';
import { reset } from './commands/reset.ts';
import { token } from './commands/token.ts';
import { upgrade } from './commands/upgrade/upgrade.ts';
import surface from './generated/surface.json' with { type: 'json' };
import { failureText, KubeadmError } from './kubeadm-error.ts';
import { defineCommand, type KubeadmCommand, Session } from './session.ts';

const root = defineCommand({
  name: 'kubeadm',
  summary: 'Make, grow and upgrade a Kubernetes cluster',
  persistentFlags: { v: flag.withoutEffect('int', 'How much to log.', { short: 'v' }) },
  subcommands: [certs, config, init, join, kubeconfig, reset, token, upgrade, version],
});

/** Other cobra programs answer a mistyped subcommand with their help, and succeed. kubeadm refuses it. */
function strict(command: KubeadmCommand, parents: readonly AnyCommand[] = []): KubeadmCommand {
  const path = [...parents, command];
  const subcommands = command.subcommands?.map((each) => strict(each, path));
  if (parents.length === 0) return { ...command, subcommands };
  return {
    ...command,
    subcommands,
    run(session, call): Outcome | Promise<Outcome> {
      const [stray] = call.args;
      if (stray !== undefined && !command.usage)
        throw new KubeadmError(`unknown command ${goQuote(stray)} for "${pathName(path)}"`);
      if (command.run) return command.run(session, call);
      session.io.out(cobraHelp(path));
      throw new KubeadmError('subcommand is required');
    },
  };
}

export const kubeadm = cobraCommand({
  root: strict(root),
  real: surface,
  open: (io, host) => new Session(io, host),
  errorText(error): string | undefined {
    const text = error instanceof CommandLineError || error instanceof FileError ? error.message : failureText(error);
    return text && `error: ${text}\nTo see the stack trace of this error execute with --v=5 or higher`;
  },
});
