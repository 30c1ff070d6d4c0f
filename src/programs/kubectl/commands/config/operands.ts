import type { Call } from '../../../command-line/command.ts';
import type { ClusterAccess } from '../../cluster-access.ts';
import { KubectlError } from '../../errors.ts';
import { helpText } from '../../group.ts';
import type { KubectlCommand, Session } from '../../session.ts';
import { ConfigFiles } from './config-files.ts';
import type { Section } from './settings.ts';

/** The config commands answer a wrong number of words with their whole help. */
export function unexpectedArgs(session: Session, command: KubectlCommand, args: readonly string[]): Error {
  session.io.out(helpText(session, command));
  const opening = command.name === 'set-credentials' ? 'unexpected' : 'Unexpected';
  return new KubectlError(`${opening} args: [${args.join(' ')}]`);
}

export function soleOperand(session: Session, command: KubectlCommand, args: readonly string[]): string {
  const [operand] = args;
  if (operand === undefined || args.length > 1) throw unexpectedArgs(session, command, args);
  return operand;
}

export function completeEntry(section: Section): (access: ClusterAccess, call: Pick<Call, 'args'>) => string[] {
  return (access, { args }) => (args.length > 0 ? [] : [...new ConfigFiles(access).merged[section].keys()]);
}
