import { FileError } from '../../shell/files.ts';
import { CommandLineError, notSimulatedCommand } from '../command-line/command.ts';
import { flag } from '../command-line/flags.ts';
import { cobraCommand } from '../host/cobra-command.ts';
import { certs } from './commands/certs.ts';
import { config, version } from './commands/config.ts';
import { init } from './commands/init/init.ts';
import { join } from './commands/join/join.ts';
import { reset } from './commands/reset.ts';
import { token } from './commands/token.ts';
import { upgrade } from './commands/upgrade/upgrade.ts';
import surface from './generated/surface.json' with { type: 'json' };
import { failureText } from './kubeadm-error.ts';
import { defineCommand, Session } from './session.ts';

const root = defineCommand({
  name: 'kubeadm',
  summary: 'Make, grow and upgrade a Kubernetes cluster',
  persistentFlags: { v: flag.withoutEffect('int', 'How much to log.', { short: 'v' }) },
  subcommands: [
    certs,
    config,
    init,
    join,
    notSimulatedCommand(
      'kubeconfig',
      'Write a kubeconfig for a user',
      'use a CertificateSigningRequest and kubectl config',
    ),
    reset,
    token,
    upgrade,
    version,
  ],
});

export const kubeadm = cobraCommand({
  root,
  real: surface,
  open: (io, host) => new Session(io, host),
  errorText(error): string | undefined {
    const text = error instanceof CommandLineError || error instanceof FileError ? error.message : failureText(error);
    return text && `error: ${text}\nTo see the stack trace of this error execute with --v=5 or higher`;
  },
});
