import type { Invocation } from '../../shell/program.ts';
import { type Call, CommandLineError, notSimulatedCommand } from '../command-line/command.ts';
import { execute } from '../command-line/execute.ts';
import { findCommand } from '../command-line/find-command.ts';
import type { ProgramContext } from '../context.ts';
import { env, version } from './commands/about.ts';
import { create, packageCharts, pull } from './commands/archives.ts';
import { dependency } from './commands/dependency.ts';
import { get, status } from './commands/get.ts';
import { install } from './commands/install.ts';
import { lint } from './commands/lint.ts';
import { history, list } from './commands/list.ts';
import { repo } from './commands/repo.ts';
import { search } from './commands/search.ts';
import { show } from './commands/show.ts';
import { template } from './commands/template.ts';
import { test } from './commands/test.ts';
import { rollback, uninstall } from './commands/undo.ts';
import { upgrade } from './commands/upgrade.ts';
import { isFailure } from './error.ts';
import surface from './generated/surface.json' with { type: 'json' };
import { REPOSITORY_URL } from './repository/catalogue.ts';
import { defineCommand, HELM_FLAGS, type HelmFlags, HelmSession } from './session.ts';

const USE_REPOSITORY = `use the repository ${REPOSITORY_URL}, or a folder`;

export const HELM = defineCommand({
  name: 'helm',
  summary: 'Install and upgrade charts: packages of Kubernetes manifests',
  persistentFlags: HELM_FLAGS,
  subcommands: [
    notSimulatedCommand('completion', 'Print a completion script', 'Tab already completes'),
    create,
    dependency,
    env,
    get,
    history,
    install,
    lint,
    list,
    packageCharts,
    notSimulatedCommand('plugin', 'Manage plugins', 'use the built-in commands'),
    pull,
    notSimulatedCommand('push', 'Upload a chart', USE_REPOSITORY),
    notSimulatedCommand('registry', 'Log in to a registry', USE_REPOSITORY),
    repo,
    rollback,
    search,
    show,
    status,
    template,
    test,
    uninstall,
    upgrade,
    notSimulatedCommand('verify', "Check a chart's signature", 'use helm lint'),
    version,
  ],
});

export async function runHelm(context: ProgramContext, io: Invocation): Promise<number> {
  const open = ({ inherited }: Call): HelmSession =>
    new HelmSession(context, io, inherited as HelmFlags, findCommand(HELM, io.args).path);
  try {
    return await execute({ root: HELM, real: surface, open }, io);
  } catch (error) {
    if (!isFailure(error)) throw error;
    const advice =
      error instanceof CommandLineError && error.kind === 'command' ? "\nRun 'helm --help' for usage." : '';
    io.err(`Error: ${error.message}${advice}\n`);
    return 1;
  }
}
