import { goQuote } from '../../../../base/go-format.ts';
import { dnsSubdomainProblems } from '../../../../base/names.ts';
import type { Service, ServicePort, ServiceSpec } from '../../../../kube/api/generated/types.ts';
import { portNameProblems } from '../../../../kube/apiserver/validation/addresses.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { defineGroup } from '../../group.ts';
import { defineGenerator, type Order, type Sketch } from './generator.ts';
import { intOrString } from './values.ts';

const HIGHEST_PORT = 65535;
const PORT_FLAGS = { tcp: flag.stringSlice('A port to offer, as PORT or PORT:TARGET_PORT. May be repeated.') };

function targetProblems(target: number | string): string[] {
  if (typeof target === 'string') return portNameProblems(target);
  return target >= 1 && target <= HIGHEST_PORT ? [] : [`must be between 1 and ${HIGHEST_PORT}, inclusive`];
}

function parsePort(text: string, nodePort: number): ServicePort {
  const [port = '', target] = text.split(':');
  if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
    const why = /^\d+$/.test(port) ? 'value out of range' : 'invalid syntax';
    throw new KubectlError(`strconv.ParseUint: parsing ${goQuote(port)}: ${why}`);
  }
  const targetPort = intOrString(target ?? port);
  const problems = target === undefined ? [] : targetProblems(targetPort);
  if (problems.length > 0) throw new KubectlError(problems.join(','));
  return { name: text.replaceAll(':', '-'), port: Number(port), protocol: 'TCP', targetPort, nodePort };
}

function serviceOf(
  { name, flags }: Order<typeof PORT_FLAGS>,
  spec: Sketch<ServiceSpec>,
  nodePort = 0,
): Sketch<Service> {
  if (flags.tcp.length === 0 && spec.clusterIP !== 'None' && spec.type !== 'ExternalName') {
    throw new KubectlError('at least one tcp port specifier must be provided');
  }
  const labels = { app: name };
  return {
    metadata: { labels },
    spec: { ...spec, selector: labels, ports: flags.tcp.map((text) => parsePort(text, nodePort)) },
  };
}

const clusterIp = defineGenerator({
  name: 'clusterip',
  summary: 'Make a Service with an address inside the cluster',
  usage: 'NAME --tcp=PORT[:TARGET_PORT]',
  examples: [
    ['Send port 80 to port 8080 of the Pods labelled app=web', 'kubectl create service clusterip web --tcp=80:8080'],
    ['Make a headless Service', 'kubectl create service clusterip db --clusterip=None'],
  ],
  flags: {
    ...PORT_FLAGS,
    clusterip: flag.string('The address to take, or None for a headless Service.', { values: ['None'] }),
  },
  resource: 'services',
  failure: 'failed to create ClusterIP service: ',
  build: (order) => serviceOf(order, { type: 'ClusterIP', clusterIP: order.flags.clusterip }),
});

const nodePort = defineGenerator({
  name: 'nodeport',
  summary: 'Make a Service that also has a port on every node',
  usage: 'NAME --tcp=PORT[:TARGET_PORT] [--node-port=PORT]',
  examples: [
    [
      'Offer the Pods labelled app=web on port 30080',
      'kubectl create service nodeport web --tcp=80:8080 --node-port=30080',
    ],
  ],
  flags: { ...PORT_FLAGS, nodePort: flag.int('The port on the nodes; a free one unless given.') },
  resource: 'services',
  failure: 'failed to create NodePort service: ',
  build: (order) => serviceOf(order, { type: 'NodePort' }, order.flags.nodePort),
});

const loadBalancer = defineGenerator({
  name: 'loadbalancer',
  summary: 'Make a Service that asks for an address outside the cluster',
  usage: 'NAME --tcp=PORT[:TARGET_PORT]',
  examples: [['Offer the Pods labelled app=web', 'kubectl create service loadbalancer web --tcp=443:8443']],
  flags: PORT_FLAGS,
  resource: 'services',
  failure: 'failed to create LoadBalancer service: ',
  build: (order) => serviceOf(order, { type: 'LoadBalancer' }),
});

const externalName = defineGenerator({
  name: 'externalname',
  summary: 'Make a Service that is another name for an outside host',
  usage: 'NAME --external-name=HOST',
  examples: [
    ['Let Pods call a database "db"', 'kubectl create service externalname db --external-name=db.shop.example'],
  ],
  flags: { ...PORT_FLAGS, externalName: flag.string('The host that the name stands for.', { required: true }) },
  resource: 'services',
  failure: 'failed to create ExternalName service: ',
  build(order) {
    const host = order.flags.externalName;
    if (dnsSubdomainProblems(host).length > 0) throw new KubectlError(`invalid service external name ${host}`);
    return serviceOf(order, { type: 'ExternalName', externalName: host });
  },
});

export const service = defineGroup({
  name: 'service',
  aliases: ['svc'],
  summary: 'Make a Service of one of four types',
  subcommands: [clusterIp, externalName, loadBalancer, nodePort],
});
