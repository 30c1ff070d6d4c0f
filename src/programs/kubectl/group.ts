import { goQuote } from '../../base/go-format.ts';
import { kubectlHelp } from './help.ts';
import { defineCommand, type KubectlCommand, type Session } from './session.ts';

export function helpText(session: Session, command: KubectlCommand): string {
  const parents = session.commandPath.split(' ').slice(0, -1);
  return kubectlHelp([...parents.map((name) => ({ name, summary: '' })), command]);
}

/** A command that only holds others, such as `kubectl rollout`. Alone it fails with its help, mostly on stderr. */
export function defineGroup(group: Omit<KubectlCommand, 'run'>, helpStream: 'out' | 'err' = 'err'): KubectlCommand {
  return defineCommand({
    ...group,
    run(session, { args }): number {
      if (args.length > 0) throw session.usageError(`unknown command ${goQuote(args.join(' '))}`);
      session.io[helpStream](helpText(session, group));
      return 1;
    },
  });
}
