import { SECOND } from '../../../../base/clock.ts';
import type { BoundObjectReference, TokenRequest } from '../../../../kube/api/generated/types.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { completeNames } from '../../completion.ts';
import { KubectlError, prefixFailure } from '../../errors.ts';
import { PRINT_FLAGS } from '../../flags.ts';
import { printerFor } from '../../output.ts';
import { requireUsableName } from '../../resources/resource.ts';
import { defineCommand } from '../../session.ts';
import { onlyName } from './generator.ts';

const BOUND_KINDS = ['Node', 'Pod', 'Secret'];

const FLAGS = {
  ...PRINT_FLAGS,
  audience: flag.stringArray('Whom the token is meant for; the API server unless given. May be repeated.'),
  duration: flag.duration('How long it is valid; an hour unless given.'),
  boundObjectKind: flag.string('The kind of an object whose deletion ends the token.', { values: BOUND_KINDS }),
  boundObjectName: flag.string('The name of that object.'),
  boundObjectUid: flag.string('The uid that that object must have.'),
};

function boundObjectOf(flags: FlagValues<typeof FLAGS>): BoundObjectReference | undefined {
  const { boundObjectKind: kind, boundObjectName: name, boundObjectUid: uid } = flags;
  if (!kind) {
    if (!name && !uid) return undefined;
    throw new KubectlError(
      `--bound-object-${name ? 'name' : 'uid'} can only be set if --bound-object-kind is provided`,
    );
  }
  if (!BOUND_KINDS.includes(kind))
    throw new KubectlError(`supported --bound-object-kind values are ${BOUND_KINDS.join(', ')}`);
  if (!name) throw new KubectlError('--bound-object-name is required if --bound-object-kind is provided');
  return { apiVersion: 'v1', kind, name, uid: uid || undefined };
}

export const token = defineCommand({
  name: 'token',
  summary: 'Ask for a token that proves to be a service account',
  usage: 'SERVICE_ACCOUNT',
  examples: [
    ['Get a token that lasts two hours', 'kubectl create token robot -n shop --duration=2h'],
    ['Put one in the kubeconfig', 'kubectl config set-credentials robot --token="$(kubectl create token robot)"'],
  ],
  flags: FLAGS,
  complete: completeNames('serviceaccounts'),
  run(session, call): void {
    const { flags } = call;
    const name = onlyName(session, call);
    const print = flags.output || flags.template ? printerFor(session, flags, { typed: true }) : undefined;
    if (flags.duration < 0) throw new KubectlError('--duration must be greater than or equal to 0');
    if (flags.duration % SECOND !== 0)
      throw new KubectlError('--duration cannot be expressed in units less than seconds');
    if (flags.audience.includes('')) throw new KubectlError('--audience must not be an empty string');
    const spec = {
      audiences: flags.audience,
      expirationSeconds: flags.duration / SECOND || undefined,
      boundObjectRef: boundObjectOf(flags),
    };
    const body = { apiVersion: 'authentication.k8s.io/v1', kind: 'TokenRequest', metadata: {}, spec };
    const target = { resource: 'serviceaccounts', subresource: 'token', namespace: session.namespace, name };
    const answer = prefixFailure('failed to create token: ', () => {
      requireUsableName(name);
      return session.client.send<TokenRequest>({ verb: 'create', ...target, body });
    });
    session.io.out(print ? print(answer) : answer.status.token + (session.io.stdoutIsTerminal ? '\n' : ''));
  },
});
