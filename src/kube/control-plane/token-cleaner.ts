import { fromBase64 } from '../../base/base64.ts';
import type { Controller, Reconcile } from '../api/controller.ts';

export const TOKEN_TYPE = 'bootstrap.kubernetes.io/token';
const namespace = 'kube-system';

/** Deletes each bootstrap token when it expires. */
export const tokenCleaner: Controller = {
  name: 'token-cleaner-controller',
  runsIn: 'kube-controller-manager',
  start({ client, view, clock, watch, enqueue, enqueueAt }): Reconcile {
    watch('secrets', ({ object }) => object.type === TOKEN_TYPE && enqueue(object.metadata.name));
    return (name) => {
      const secret = view.get('secrets', { namespace, name });
      const expiresAt = Date.parse(fromBase64(secret?.data?.expiration));
      if (secret?.type !== TOKEN_TYPE || Number.isNaN(expiresAt)) return;
      if (expiresAt > clock.now()) enqueueAt(name, expiresAt);
      else client.delete('secrets', { namespace, name });
    };
  },
};
