import { isPodActive } from '../../../kube/api/pods.ts';
import { dial } from '../../../kube/network/dial.ts';
import { resolve } from '../../../kube/network/dns/resolve.ts';
import { fetchUrl, parseUrl, portOf } from '../../../kube/network/fetch.ts';
import { describePeer, type Journey, networkOf, startJourney } from '../../../kube/network/network.ts';
import { machineOrigin, podOrigin } from '../../../kube/network/peers.ts';
import { RequestError } from '../../errors.ts';
import { typeNamed } from '../../grader/target.ts';
import { podsOf } from '../../grader/workloads/pods-of.ts';
import { findObject, hopLines, type Inquiry, type Subject } from './subject.ts';

const OUTCOMES = new Map([
  ['unknown-host', 'the name is not found'],
  ['refused', 'the connection is refused'],
  ['timeout', 'the connection times out'],
  ['unreachable', 'there is no route to the host'],
]);

/** The client is a host, a Pod, or `KIND/NAME` for a Pod of a workload. */
function journeyFrom(inquiry: Inquiry, client: string): Journey {
  const { world } = inquiry;
  const network = networkOf(world, () => 0);
  const machine = world.machines.get(client);
  if (machine) return startJourney(network, machineOrigin(machine));
  const [name = '', kind = 'pod'] = client.split('/').reverse();
  const type = typeNamed(kind, world.view);
  if (!type) throw new RequestError(`there is no kind "${kind}"`);
  const owner = findObject(type.key, { ...inquiry, name: type.singular }, name);
  const pod = podsOf(owner, world.view).find((each) => isPodActive(each) && each.status.phase === 'Running');
  if (!pod) throw new RequestError(`${type.singular} "${name}" has no running Pod to start from`);
  return startJourney(network, podOrigin(network, pod));
}

function report({ origin, trace }: Journey, verdict: string): string[] {
  return [`From ${describePeer(origin)}, ${verdict}.`, ...hopLines(trace)];
}

function follow(journey: Journey, target: string, protocol: string): string {
  const url = parseUrl(target);
  if (!url) throw new RequestError(`"${target}" is neither HOST:PORT nor a URL`);
  if (!target.includes('/')) {
    const { failure } = dial(journey, url.hostname, portOf(url), protocol);
    return OUTCOMES.get(failure ?? '') ?? 'the connection is made';
  }
  const outcome = fetchUrl(journey, { url, unobserved: true });
  if (outcome.failure) return OUTCOMES.get(outcome.failure) ?? 'the request gets no answer';
  return `the request gets status ${outcome.response.status}`;
}

export const connection: Subject = {
  names: ['connection', 'connect'],
  usage: 'connection CLIENT HOST:PORT|URL',
  summary: 'each hop from a Pod or host, and where it stops',
  flags: ['protocol'],
  explain(inquiry): string[] {
    const [client, target] = inquiry.operands;
    if (!client || !target)
      throw new RequestError('from where to where? For example: `why connection deploy/web db:5432`');
    const journey = journeyFrom(inquiry, client);
    return report(journey, follow(journey, target, inquiry.flags.protocol?.toUpperCase() ?? 'TCP'));
  },
};

export const lookup: Subject = {
  names: ['dns', 'lookup'],
  usage: 'dns CLIENT NAME',
  summary: 'how a Pod or host looks a name up',
  explain(inquiry): string[] {
    const [client, name] = inquiry.operands;
    if (!client || !name) throw new RequestError('who asks for what? For example: `why dns deploy/web db.data`');
    const journey = journeyFrom(inquiry, client);
    return report(journey, `${name} ${resolve(journey, name).addresses ? 'resolves' : 'does not resolve'}`);
  },
};
