import { Clock } from '../../../src/base/clock.ts';
import { Random } from '../../../src/base/random.ts';
import { Client } from '../../../src/kube/api/client.ts';
import { SYSTEM_USER } from '../../../src/kube/api/request.ts';
import { ApiServer } from '../../../src/kube/apiserver/api-server.ts';
import { Store } from '../../../src/kube/apiserver/store.ts';
import { CURRENT_RELEASE } from '../../../src/releases/index.ts';

/** An API server on its own: no controller reacts to what is written. */
export function startServer() {
  const clock = new Clock(Date.parse('2026-03-02T09:00:00Z'));
  const server = new ApiServer({ store: new Store(), clock, random: new Random(0), release: () => CURRENT_RELEASE });
  const warnings: string[] = [];
  server.bootstrap();
  return { clock, warnings, client: new Client(server.connect(SYSTEM_USER), (warning) => warnings.push(warning)) };
}

export const named = (name: string) => ({ namespace: 'default', name });

export function deployment(replicas: number) {
  const template = { metadata: { labels: { app: 'web' } }, spec: { containers: [{ name: 'web', image: 'nginx' }] } };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: named('web'),
    spec: { replicas, selector: { matchLabels: { app: 'web' } }, template },
  };
}
