import type { ServiceAccount } from '../../../kube/api/generated/types.ts';
import { eventsSection } from './events.ts';
import { type DescribeContext, heading, type Lines, listField, listRelated } from './layout.ts';

function secretsLines(account: ServiceAccount, context: DescribeContext): Lines {
  const secrets = listRelated(context, 'secrets', account.metadata.namespace);
  const named = (references: { name?: string }[] = []): string[] =>
    references.map(({ name = '' }) =>
      !secrets || secrets.some(({ metadata }) => metadata.name === name) ? name : `${name} (not found)`,
    );
  const tokens = (secrets ?? []).filter(
    ({ type, metadata: { annotations } }) =>
      type === 'kubernetes.io/service-account-token' &&
      annotations?.['kubernetes.io/service-account.uid'] === account.metadata.uid,
  );
  return [
    ...listField('Image pull secrets', named(account.imagePullSecrets)),
    ...listField('Mountable secrets', named(account.secrets)),
    ...listField('Tokens', named(tokens.map(({ metadata }) => metadata))),
  ];
}

export function describeServiceAccount(account: ServiceAccount, context: DescribeContext): Lines {
  const pullSecrets = (account.imagePullSecrets ?? []).map(({ name = '' }) => name);
  const secrets = context.release.has('describeAccountWithoutSecrets')
    ? listField('Image pull secrets', pullSecrets)
    : secretsLines(account, context);
  return [...heading(account.metadata), ...secrets, ...eventsSection(account, context)];
}
