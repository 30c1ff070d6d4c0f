// Deleting an object and waiting for it to go, which replace, apply and run do too.
import { goQuote } from '../../../../base/go-format.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import type { DeleteOptions } from '../../../../kube/api/request.ts';
import { apiVersionOf } from '../../../../kube/api/resource-types.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError, throwAll, withSource } from '../../errors.ts';
import type { DryRun } from '../../flags.ts';
import { DRY_RUN_SUFFIX } from '../../output.ts';
import { Patience } from '../../patience.ts';
import { qualifiedKind } from '../../printers/printer.ts';
import { type Address, targetOf } from '../../resources/resource.ts';
import type { Session } from '../../session.ts';

export const DELETION_FLAGS = {
  cascade: flag.string(
    'What becomes of dependents: deleted in the "background", first ("foreground"), or kept ("orphan").',
    {
      default: 'background',
      bare: 'background',
      values: ['background', 'foreground', 'orphan'],
    },
  ),
  gracePeriod: flag.int('Seconds in which to shut down; below 0, what the object asks for.', { default: -1 }),
  timeout: flag.duration('How long to wait for the deletion; 0 for no limit.'),
};

export interface Deleted extends Address {
  uid: string;
}

const POLICIES = new Map<string, DeleteOptions['propagationPolicy']>([
  ['background', 'Background'],
  ['foreground', 'Foreground'],
  ['orphan', 'Orphan'],
]);

function policyOf(session: Session, cascade: string): DeleteOptions['propagationPolicy'] {
  if (POLICIES.has(cascade)) return POLICIES.get(cascade);
  if (cascade !== 'true' && cascade !== 'false') {
    throw new KubectlError(`invalid cascade value (${cascade}). Must be "background", "foreground", or "orphan"`);
  }
  const meant = cascade === 'true' ? 'background' : 'orphan';
  session.io.err(
    `warning: --cascade=${cascade} is deprecated (boolean value) and can be replaced with --cascade=${meant}.\n`,
  );
  return POLICIES.get(meant);
}

export function deleteOptionsOf(
  session: Session,
  flags: { cascade: string; gracePeriod: number },
  dryRun: DryRun,
): DeleteOptions {
  const gracePeriodSeconds = flags.gracePeriod < 0 ? undefined : flags.gracePeriod;
  return { dryRun: dryRun === 'server', gracePeriodSeconds, propagationPolicy: policyOf(session, flags.cascade) };
}

export function deleteObject(
  session: Session,
  address: Address & { source?: string },
  options: DeleteOptions,
): Deleted {
  const send = (): KubeObject => session.client.send({ verb: 'delete', ...targetOf(address), options });
  return { ...address, uid: withSource('deleting', address.source ?? '', send).metadata.uid };
}

export function kindOf({ type }: Address): string {
  return qualifiedKind({ apiVersion: apiVersionOf(type), kind: type.kind });
}

export function deletedLine(address: Address, dryRun: DryRun, forced = false): string {
  const where = address.namespace ? ` from ${address.namespace} namespace` : '';
  return `${kindOf(address)} ${goQuote(address.name)} ${forced ? 'force deleted' : 'deleted'}${where}${DRY_RUN_SUFFIX[dryRun]}\n`;
}

/** A new object of the same name, as a StatefulSet makes, does not count. */
export function isGone({ context }: Session, uid: string): boolean {
  return context.view.byUid(uid) === undefined;
}

export async function awaitDeletion(session: Session, deleted: readonly Deleted[], timeout: number): Promise<void> {
  const remaining = (): Deleted[] => deleted.filter(({ uid }) => !isGone(session, uid));
  await new Patience(session.io, timeout || undefined, session.context.view).until(() => remaining().length === 0);
  throwAll(
    remaining().map(
      ({ type, name }) => new KubectlError(`timed out waiting for the condition on ${type.plural}/${name}`),
    ),
  );
}
