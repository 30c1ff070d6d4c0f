import type { Service, ServicePort } from '../../../../kube/api/generated/types.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { withRecord } from '../../annotations.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { dryRunOf, FILE_FLAGS, RECORD_FLAGS, SAVE_CONFIG_FLAGS, writeFlags, writeOptionsOf } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { OVERRIDE_FLAGS, parseLabels, withOverrides } from '../../overrides.ts';
import type { Resource } from '../../resources/resource.ts';
import { findResources, visitEach } from '../../resources/select.ts';
import { namesFiles } from '../../resources/sources.ts';
import { defineCommand } from '../../session.ts';
import { type Exposed, inspect } from './exposed.ts';
import { finished, type Sketch } from './generator.ts';
import { intOrString, parsePortNumber } from './values.ts';

const LONGEST_NAME = 63;
const AFFINITIES = ['None', 'ClientIP'];

const FLAGS = {
  ...FILE_FLAGS,
  ...SAVE_CONFIG_FLAGS,
  ...RECORD_FLAGS,
  ...OVERRIDE_FLAGS,
  ...writeFlags('kubectl-expose'),
  name: flag.string("The name of the Service; the object's own unless given."),
  port: flag.string('The port that the Service offers; those that the object declares unless given.'),
  targetPort: flag.string('The number or name of the port on the Pods; the same as --port unless given.'),
  protocol: flag.string('The protocol of the ports.', { values: ['TCP', 'UDP', 'SCTP'] }),
  type: flag.string('The type of the Service; ClusterIP unless given.', {
    values: ['ClusterIP', 'NodePort', 'LoadBalancer', 'ExternalName'],
  }),
  selector: flag.string("The labels of the Pods to send to, as KEY=VALUE; the object's selector unless given."),
  labels: flag.string("The labels of the Service; the object's own unless given.", { short: 'l' }),
  clusterIp: flag.string('The address to take, or None for a headless Service.', { values: ['None'] }),
  externalIp: flag.string('A further address, routed to a node from outside, on which to accept traffic.'),
  loadBalancerIp: flag.string('The address to ask a load balancer for.'),
  sessionAffinity: flag.string('ClientIP keeps each client with one Pod.', { values: AFFINITIES }),
};

type ExposeFlags = FlagValues<typeof FLAGS>;

/** A port that the object declares for several protocols is offered for each of them. */
function servicePorts(declared: Exposed['ports'], flags: ExposeFlags): ServicePort[] {
  const numbers = flags.port
    ? flags.port.split(',').map(parsePortNumber)
    : [...new Set(declared.map(({ port }) => port))];
  if (numbers.length === 0 && flags.clusterIp !== 'None')
    throw new KubectlError("couldn't find port via --port flag or introspection");
  return numbers.flatMap((port, index) => {
    const found = [...new Set(declared.filter((each) => each.port === port).map(({ protocol }) => protocol))];
    const protocols = flags.protocol || found.length === 0 ? [flags.protocol || 'TCP'] : found;
    const name = numbers.length > 1 ? `port-${index + 1}` : '';
    return protocols.map((protocol) => ({
      name: protocols.length > 1 ? `port-${index + 1}-${protocol.toLowerCase()}` : name,
      port,
      protocol,
      targetPort: flags.targetPort ? intOrString(flags.targetPort) : port,
    }));
  });
}

function serviceSpec(resource: Resource, flags: ExposeFlags): Sketch<Service['spec']> {
  const exposed = inspect(resource);
  const selector = flags.selector ? parseLabels(flags.selector) : exposed.selector;
  if (typeof selector === 'string') {
    throw new KubectlError(`couldn't retrieve selectors via --selector flag or introspection: ${selector}`);
  }
  const ports = servicePorts(exposed.ports, flags);
  const { type, sessionAffinity } = flags;
  if (sessionAffinity && !AFFINITIES.includes(sessionAffinity))
    throw new KubectlError(`unknown session affinity: ${sessionAffinity}`);
  return {
    selector,
    ports,
    type,
    sessionAffinity,
    clusterIP: flags.clusterIp,
    externalIPs: flags.externalIp ? [flags.externalIp] : [],
    loadBalancerIP: type === 'LoadBalancer' ? flags.loadBalancerIp : '',
  };
}

export const expose = defineCommand({
  name: 'expose',
  summary: 'Make a Service for a Deployment, a ReplicaSet, a Pod or another Service',
  description: "The Service takes the object's selector, labels and ports, unless flags give others.",
  usage: '(TYPE NAME | -f FILENAME) [--port=PORT] [--target-port=PORT] [--name=NAME] [--type=TYPE]',
  examples: [
    ['Send port 80 to port 8080 of the Pods', 'kubectl expose deployment web --port=80 --target-port=8080'],
    [
      'Offer a Pod on a port of every node',
      'kubectl expose pod cache --name=cache-outside --port=6379 --type=NodePort',
    ],
  ],
  flags: FLAGS,
  complete: completeResources(['deployment', 'pod', 'replicaset', 'replicationcontroller', 'service']),
  async run(session, { args, flags }): Promise<void> {
    const dryRun = dryRunOf(session, flags);
    const report = createReport(session, flags, dryRun, { typed: true });
    const options = writeOptionsOf(flags, dryRun);
    const entries = await findResources(session, { ...flags, selector: '', args, local: namesFiles(flags) });
    await visitEach(entries, (resource) => {
      const spec = serviceSpec(resource, flags);
      const metadata = {
        name: flags.name || resource.name.slice(0, LONGEST_NAME),
        namespace: session.namespaceGiven ? session.namespace : undefined,
        labels: flags.labels ? parseLabels(flags.labels) : resource.object.metadata.labels,
      };
      const service = withOverrides({ apiVersion: 'v1', kind: 'Service', metadata, spec }, flags);
      const body = finished(withRecord(session, flags, service), {
        saveConfig: flags.saveConfig && dryRun !== 'client',
      });
      const namespace = body.metadata.namespace ?? session.namespace;
      if (dryRun === 'client') report(body, 'exposed');
      else report(session.client.send({ verb: 'create', resource: 'services', namespace, body, options }), 'exposed');
    });
  },
});
