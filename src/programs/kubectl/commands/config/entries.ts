// The commands that are alike for clusters, users and contexts.
import { KubectlError } from '../../errors.ts';
import { helpText } from '../../group.ts';
import { defineCommand, type KubectlCommand } from '../../session.ts';
import { ConfigFiles } from './config-files.ts';
import { completeEntry } from './operands.ts';
import { entriesOf, type Section } from './settings.ts';

export function defineList(section: Section): KubectlCommand {
  return defineCommand({
    name: `get-${section}s`,
    summary: `List the ${section}s`,
    examples: [['Print their names', `kubectl config get-${section}s`]],
    run(session): void {
      const names = entriesOf(new ConfigFiles(session).merged, section).map(([name]) => name);
      session.io.out(`${['NAME', ...names].join('\n')}\n`);
    },
  });
}

export function defineDelete(section: Section): KubectlCommand {
  const command: KubectlCommand = defineCommand({
    name: `delete-${section}`,
    summary: `Take a ${section} out of the kubeconfig`,
    usage: 'NAME',
    examples: [[`Forget the ${section} "old"`, `kubectl config delete-${section} old`]],
    complete: completeEntry(section),
    run(session, { args }): void {
      const [name] = args;
      if (name === undefined || args.length > 1) {
        if (section === 'user') throw session.usageError('user to delete is required');
        session.io.out(helpText(session, command));
        return;
      }
      const config = new ConfigFiles(session);
      const { merged, defaultPath } = config;
      if (!merged[section].has(name)) throw new KubectlError(`cannot delete ${section} ${name}, not in ${defaultPath}`);
      if (section === 'context' && merged.current === name) {
        session.io.err(
          'warning: this removed your active context, use "kubectl config use-context" to select a different one\n',
        );
      }
      config.remove(section, name);
      session.io.out(`deleted ${section} ${name} from ${defaultPath}\n`);
    },
  });
  return command;
}
