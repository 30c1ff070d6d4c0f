import { toBase64 } from '../../../base/base64.ts';
import { legacyToken } from '../../api/access/tokens.ts';
import type { Controller, Reconcile } from '../../api/controller.ts';
import type { Secret } from '../../api/generated/types.ts';
import { keyOf, refOf } from '../../api/objects.ts';
import { clusterCaOf } from './cluster-ca.ts';

const ACCOUNT_NAME = 'kubernetes.io/service-account.name';
const ACCOUNT_UID = 'kubernetes.io/service-account.uid';

const holdsToken = ({ type }: Secret): boolean => type === 'kubernetes.io/service-account-token';

/** Fills a Secret that asks for a ServiceAccount's token, and deletes one whose account is gone. */
export const tokenSecrets: Controller = {
  name: 'serviceaccount-token-controller',
  runsIn: 'kube-controller-manager',
  start({ client, view, watch, enqueue }): Reconcile {
    watch('secrets', ({ object }) => {
      if (holdsToken(object)) enqueue(keyOf(object.metadata));
    });
    watch('serviceaccounts', ({ type, object }) => {
      if (type !== 'deleted') return;
      for (const { metadata } of view.list('secrets', object.metadata.namespace).filter(holdsToken))
        enqueue(keyOf(metadata));
    });
    return (key) => {
      const secret = view.get('secrets', refOf(key));
      if (!secret || !holdsToken(secret)) return;
      const { namespace = '', name, annotations = {} } = secret.metadata;
      const account = view.get('serviceaccounts', { namespace, name: annotations[ACCOUNT_NAME] ?? '' });
      if (!account || (annotations[ACCOUNT_UID] ?? account.metadata.uid) !== account.metadata.uid) {
        client.delete('secrets', secret.metadata);
        return;
      }
      client.modify('secrets', secret, (copy) => {
        const made = { namespace: toBase64(namespace), token: toBase64(legacyToken(view, account, name)) };
        copy.metadata.annotations = { ...annotations, [ACCOUNT_UID]: account.metadata.uid };
        copy.data = { ...made, ...secret.data, 'ca.crt': toBase64(clusterCaOf(view)) };
      });
    };
  },
};
