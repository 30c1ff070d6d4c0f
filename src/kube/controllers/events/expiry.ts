import { HOUR } from '../../../base/clock.ts';
import type { Controller, Reconcile } from '../../api/controller.ts';
import { keyOf, refOf } from '../../api/objects.ts';

const KEY = 'oldest';

/** The API server keeps an event for an hour after it was last written. */
export const eventExpiry: Controller = {
  name: 'event-ttl',
  runsIn: 'kube-apiserver',
  start({ client, clock, watch, enqueueAt }): Reconcile {
    /** Soonest first. */
    const expiries = new Map<string, number>();
    watch('events', ({ type, object }) => {
      const key = keyOf(object.metadata);
      expiries.delete(key);
      if (type === 'deleted') return;
      expiries.set(key, clock.now() + HOUR);
      enqueueAt(KEY, clock.now() + HOUR);
    });
    return () => {
      for (const [key, expiry] of expiries) {
        if (expiry > clock.now()) {
          enqueueAt(KEY, expiry);
          return;
        }
        expiries.delete(key);
        client.delete('events', refOf(key));
      }
    };
  },
};
