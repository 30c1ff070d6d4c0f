import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { KUBERNETES_VERSION } from '../kube/api/version.ts';

/** Declares the command line. Each command's code is loaded only when it runs, which keeps start-up short. */
export function createProgram(): Command {
  const program = new Command('cka-trainer')
    .description(manifest.description)
    .version(`cka-trainer ${manifest.version}, following Kubernetes ${KUBERNETES_VERSION}`)
    .exitOverride();

  program
    .command('sandbox')
    .description('a free shell on the standard cluster')
    .requiredOption('--script <file>', 'run a file without the interface; - is stdin')
    .option('--addons', 'with --script: install the add-ons')
    .action(async (options) => {
      process.exitCode = await (await import('./commands/sandbox-script.ts')).runSandboxScript(options);
    });

  return program;
}
