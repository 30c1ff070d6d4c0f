import { SECOND, type Timer } from '../../../base/clock.ts';
import { goQuote } from '../../../base/go-format.ts';
import { KILLED } from '../../../shell/exit-statuses.ts';
import type { Credentials } from '../../api/request.ts';
import { componentFlags, flagHelp } from '../../kubelet/service/flags.ts';
import { answerApiRequest } from '../api-http.ts';
import { API_PORT, type ApiInstance } from '../api-servers.ts';
import type { Database } from '../etcd/databases.ts';
import { pluginHelp, readApiSettings } from './api-settings.ts';
import { type Component, type ComponentDefinition, portFlag } from './component.ts';

const ETCD_PATIENCE = 20 * SECOND;
/** Eight failed probes, ten seconds apart. */
const LIVENESS_PATIENCE = 80 * SECOND;
const FATAL = 255;
const FILE_FLAGS = [
  'audit-policy-file',
  'encryption-provider-config',
  'kubelet-client-certificate',
  'kubelet-client-key',
  'proxy-client-cert-file',
  'proxy-client-key-file',
  'requestheader-client-ca-file',
  'service-account-key-file',
  'service-account-signing-key-file',
  'token-auth-file',
];

/** There is one store, which stands for the cache of all API servers. It is filled when the first of them starts. */
function useDatabase(
  { controlPlane: { etcd, apiServers } }: Component,
  database: Database,
  hasCache: boolean,
): boolean {
  const { databases } = etcd;
  if (apiServers.serving.size > 0) return database === databases.live;
  const isOther = database !== databases.live;
  if (isOther && hasCache && !database.restored?.isMarkedCompacted) databases.swapUnderCache(database);
  else if (isOther || (!hasCache && databases.discrepancies.size > 0)) databases.makeLive(database);
  return true;
}

function etcdProblem(
  component: Component,
  { urls, credentials }: { urls: readonly string[]; credentials: Credentials },
  hasCache: boolean,
): string | undefined {
  const { controlPlane, machine } = component;
  const problems = urls.map((url) => {
    const server = controlPlane.etcd.dial(machine, url, credentials);
    if (typeof server === 'string') {
      const address = url.replace(/^\w+:\/\//, '');
      return `[Channel #1 SubChannel #2]grpc: addrConn.createTransport failed to connect to {Addr: "${address}", ServerName: "${address}", BalancerAttributes: {"<%!p(pickfirstleaf.managedByPickfirstKeyType={})>": "<%!p(bool=true)>" }}. Err: connection error: desc = ${goQuote(server)}`;
    }
    if (!controlPlane.etcd.leaderOf(server.database)) return 'etcdserver: no leader';
    return useDatabase(component, server.database, hasCache) ? undefined : 'etcdserver: cluster ID mismatch';
  });
  return problems.includes(undefined) ? undefined : problems[0];
}

/** It serves while it reaches etcd. Without it a new one gives up, and one that has served fails its liveness probe. */
function serveWithEtcd(
  component: Component,
  instance: ApiInstance,
  problemOf: (hasCache: boolean) => string | undefined,
): void {
  const { controlPlane, process, clock } = component;
  let deadline: Timer | undefined;
  let hasServed = false;
  const giveUp = (): void => {
    if (!hasServed)
      component.log(
        'F',
        'instance.go:232',
        'Error creating leases: error creating storage factory: context deadline exceeded',
      );
    process.exit(hasServed ? KILLED : FATAL);
  };
  const stop = controlPlane.track(
    () => problemOf(hasServed),
    (problem) => {
      if (problem) {
        component.log('W', 'logging.go:55', `[core] ${problem}`);
        controlPlane.apiServers.serving.delete(instance);
        deadline ??= clock.after(hasServed ? LIVENESS_PATIENCE : ETCD_PATIENCE, giveUp);
      } else {
        deadline?.cancel();
        deadline = undefined;
        hasServed = true;
        controlPlane.apiServers.add(instance);
        component.log('I', 'secure_serving.go:211', `Serving securely on [::]:${instance.port}`);
      }
      controlPlane.changed();
    },
  );
  process.onEnd(() => {
    stop();
    deadline?.cancel();
    controlPlane.apiServers.serving.delete(instance);
    controlPlane.changed();
  });
}

export const apiServer: ComponentDefinition = {
  names: ['kube-apiserver'],
  helpText: () => flagHelp('kube-apiserver', { 'enable-admission-plugins': pluginHelp() }),
  start(component): void {
    const { machine, version } = component;
    const flags = componentFlags('kube-apiserver', component.version, component.process.args);
    const settings = readApiSettings(component, flags);
    component.log('I', 'server.go:150', `Version: ${version}`);
    component.requireFiles(flags, FILE_FLAGS);
    const port = portFlag(flags, 'secure-port', API_PORT);
    const { certificate } = component.keyPair(flags.get('tls-cert-file'), flags.get('tls-private-key-file'));
    const clientAuthority = component.optionalFile(flags.get('client-ca-file')) ?? '';
    const etcdClient = component.keyPair(flags.get('etcd-certfile'), flags.get('etcd-keyfile'));
    const credentials = {
      certificateAuthority: component.optionalFile(flags.get('etcd-cafile')),
      clientCertificate: etcdClient.certificate,
    };
    const instance = { machine, port, version, certificate, clientAuthority, settings };
    const door = {
      instance,
      apiServers: component.controlPlane.apiServers,
      view: component.view,
      now: component.process.now,
    };
    component.serve(port, false, {
      certificate: () => certificate,
      respond: (request) => answerApiRequest(door, request),
    });
    const urls = flags.get('etcd-servers')?.split(',') ?? [];
    serveWithEtcd(component, instance, (hasCache) => etcdProblem(component, { urls, credentials }, hasCache));
  },
};
