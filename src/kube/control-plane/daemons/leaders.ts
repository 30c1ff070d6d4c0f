import { goQuote } from '../../../base/go-format.ts';
import type { HttpRequest, HttpResponse } from '../../api/node-agent.ts';
import { cidrProblems } from '../../apiserver/validation/addresses.ts';
import { loadClientConfig } from '../../kubelet/service/client-config.ts';
import { componentFlags, flagHelp, listFlag } from '../../kubelet/service/flags.ts';
import { during, StartError } from '../../kubelet/service/start-error.ts';
import { textResponse } from '../../network/network.ts';
import { type ComponentDefinition, portFlag } from './component.ts';
import { readManagerSettings } from './manager-settings.ts';

const FILE_FLAGS = [
  'config',
  'cluster-signing-cert-file',
  'cluster-signing-key-file',
  'requestheader-client-ca-file',
  'root-ca-file',
  'service-account-private-key-file',
];
/** It makes its own certificate when it starts, which no client can trust. */
const SELF_SIGNED = { certificate: (): string => '' };
const SIMULATED_FLAGS =
  /(kubeconfig|-file)$|^(secure-port|bind-address|leader-elect|allocate-node-cidrs|cluster-(cidr|name)|controllers|node-(monitor|monitor-grace|startup-grace)-period|terminated-pod-gc-threshold|service-cluster-ip-range|use-service-account-credentials)$/;

/** A component that does its work while it holds a lease from the API server. */
function leader(name: 'kube-scheduler' | 'kube-controller-manager', defaultPort: number): ComponentDefinition {
  return {
    names: [name],
    helpText: () => flagHelp(name),
    start(component): void {
      const { controlPlane, machine, process } = component;
      const flags = componentFlags(name, component.version, process.args);
      const path = flags.get('kubeconfig');
      if (!path)
        throw new StartError(
          'invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable',
        );
      const config = loadClientConfig(component.read, path);
      during('unable to load client CA provider', () => component.requireFiles(flags, ['client-ca-file']));
      component.requireFiles(flags, ['authentication-kubeconfig', 'authorization-kubeconfig', ...FILE_FLAGS]);
      const wrongRange = listFlag(flags, 'cluster-cidr').find((range) => cidrProblems(range).length > 0);
      if (wrongRange) {
        const error = goQuote(`invalid CIDR[0]: <nil> (invalid CIDR address: ${wrongRange})`);
        component.log('E', 'controllermanager.go:265', `"Error starting controllers" err=${error}`);
        process.exit(1);
        return;
      }
      const managerSettings = readManagerSettings(flags);
      component.noteIdleFlags(flags.keys(), SIMULATED_FLAGS);
      // It is ready once it has filled its caches from the API server, and stays so.
      let hasSynced = false;
      const respond = ({ path }: HttpRequest): HttpResponse =>
        path === '/readyz' && !hasSynced ? textResponse('readyz check failed', 500) : textResponse('ok');
      component.serve(portFlag(flags, 'secure-port', defaultPort), flags.get('bind-address') === '127.0.0.1', {
        ...SELF_SIGNED,
        respond,
      });
      const lease = `kube-system/${name}`;
      component.log('I', 'leaderelection.go:257', `attempting to acquire leader lease ${lease}...`);
      const settings = {
        ...managerSettings,
        machine,
        version: component.version,
        clusterCidr: flags.get('allocate-node-cidrs') === 'true' ? flags.get('cluster-cidr') : undefined,
        rootCa: component.optionalFile(flags.get('root-ca-file')) ?? config.credentials.certificateAuthority ?? '',
      };
      const stop = controlPlane.follow(machine, config, (problem) => {
        controlPlane.setWorking(name, settings, !problem);
        hasSynced ||= !problem;
        if (problem) {
          const listing = `failed to list *v1.Node: Get "${config.server}/api/v1/nodes?limit=500&resourceVersion=0": ${problem}`;
          const source =
            'logger="UnhandledError" reflector="k8s.io/client-go/informers/factory.go:160" type="*v1.Node"';
          if (name === 'kube-scheduler')
            component.log('E', 'reflector.go:205', `"Failed to watch" err=${goQuote(listing)} ${source}`);
          const request = `Get ${goQuote(`${config.server}/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/${name}?timeout=5s`)}`;
          component.log(
            'E',
            'leaderelection.go:448',
            `error retrieving resource lock ${lease}: ${request}: ${problem}`,
          );
        } else {
          component.log('I', 'leaderelection.go:271', `successfully acquired lease ${lease}`);
        }
      });
      process.onEnd(() => {
        stop();
        controlPlane.setWorking(name, settings, false);
      });
    },
  };
}

export const scheduler = leader('kube-scheduler', 10_259);
export const controllerManager = leader('kube-controller-manager', 10_257);
