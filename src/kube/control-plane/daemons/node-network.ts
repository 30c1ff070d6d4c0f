import { timestampOf } from '../../../base/clock.ts';
import { CNI_FOLDER } from '../../../machine/cni.ts';
import type { Machine } from '../../../machine/machine.ts';
import { containsRange } from '../../apiserver/validation/addresses.ts';
import { componentFlags } from '../../kubelet/service/flags.ts';
import { during, mustRead, StartError } from '../../kubelet/service/start-error.ts';
import { objectIn, parseSettings, textIn } from '../../kubelet/service/yaml-file.ts';
import { textResponse } from '../../network/network.ts';
import type { ComponentDefinition } from './component.ts';

const VXLAN_PORT = 8472;
const PROXY_MODES = ['iptables', 'ipvs', 'nftables'];

export const kubeProxy: ComponentDefinition = {
  names: ['kube-proxy'],
  start(component): void {
    const path = componentFlags('kube-proxy', component.version, component.process.args).get('config');
    const file = during('failed complete', () => parseSettings(path ? mustRead(component.read, path) : ''));
    const kubeconfig = textIn(objectIn(file, 'clientConnection'), 'kubeconfig');
    if (kubeconfig) mustRead(component.read, kubeconfig, 'stat');
    const mode = textIn(file, 'mode') ?? 'iptables';
    if (!PROXY_MODES.includes(mode)) {
      throw new StartError(
        `failed validate: KubeProxyConfiguration.Mode: Invalid value: "${mode}": must be iptables, ipvs, nftables or blank (blank means the best-available proxy [currently iptables])`,
      );
    }
    component.serve(10_249, true, { respond: ({ path }) => textResponse(path === '/proxyMode' ? mode : 'ok') });
    component.serve(10_256);
    component.log('I', 'server_linux.go:132', `"Using ${mode} Proxier"`);
    component.log('I', 'shared_informer.go:356', '"Caches are synced" controller="service config"');
  },
};

/** A network plugin's Pod tells the container runtime about the plugin with a file on the node. */
function installPlugin(machine: Machine, file: string, name: string, plugin: object): void {
  const plugins = [plugin, { type: 'portmap', capabilities: { portMappings: true } }];
  const text = `${JSON.stringify({ name, cniVersion: '1.0.0', plugins }, undefined, 2)}\n`;
  machine.files.write(`${CNI_FOLDER}/${file}`, text, { parents: true });
}

export function installCalico(machine: Machine): void {
  const plugin = {
    type: 'calico',
    datastore_type: 'kubernetes',
    nodename: machine.hostname,
    ipam: { type: 'calico-ipam' },
    policy: { type: 'k8s' },
  };
  installPlugin(machine, '10-calico.conflist', 'k8s-pod-network', plugin);
}

export const calico: ComponentDefinition = {
  names: ['start_runit'],
  start(component): void {
    const { machine, process } = component;
    component.serve(9099, true);
    installCalico(machine);
    process.print(`${timestampOf(process.now())} [INFO] Calico node started successfully`);
  },
};

export const flannel: ComponentDefinition = {
  names: ['flanneld'],
  start(component): void {
    const { machine } = component;
    if (!machine.kernel.modules.has('br_netfilter')) {
      throw new StartError(
        'Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory',
      );
    }
    const file = parseSettings(mustRead(component.read, '/etc/kube-flannel/net-conf.json'));
    const network = textIn(file, 'Network') ?? '';
    const podCidr = component.view.get('nodes', { name: machine.hostname })?.spec.podCIDR;
    const failure = 'Error registering network: failed to acquire lease';
    if (!podCidr) throw new StartError(`${failure}: node "${machine.hostname}" pod cidr not assigned`);
    if (!containsRange(network, podCidr)) {
      throw new StartError(
        `${failure}: subnet "${network}" specified in the flannel net config doesn't contain "${podCidr}" PodCIDR of the "${machine.hostname}" node`,
      );
    }
    component.process.listen({ program: 'flanneld', port: VXLAN_PORT, protocol: 'UDP', respond: () => undefined });
    installPlugin(machine, '10-flannel.conflist', 'cbr0', { type: 'flannel', delegate: { isDefaultGateway: true } });
    component.log('I', 'main.go:479', 'Wrote subnet file to /run/flannel/subnet.env');
  },
  logFailure: (component, message) => component.log('E', 'main.go:359', message),
};
