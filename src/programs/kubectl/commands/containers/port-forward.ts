import { MINUTE } from '../../../../base/clock.ts';
import type { Pod, Service } from '../../../../kube/api/generated/types.ts';
import { listenerOn } from '../../../../kube/api/listeners.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { namedPortOf } from '../../../../kube/api/pods.ts';
import { connect } from '../../../../kube/network/connect.ts';
import { exchange } from '../../../../kube/network/http.ts';
import { type Server, startJourney } from '../../../../kube/network/network.ts';
import { podOrigin } from '../../../../kube/network/peers.ts';
import { flag } from '../../../command-line/flags.ts';
import { journeyOf } from '../../../network/client.ts';
import { listenAt, serveUntil } from '../../../network/listening.ts';
import { completeNames } from '../../completion.ts';
import { KubectlError, prefixFailure } from '../../errors.ts';
import { defineCommand, type Session } from '../../session.ts';
import { findTargets, openStream, podsOf, podTimeoutFlags } from './pods.ts';

const FIRST_FREE_PORT = 32_768;

interface Forwarding {
  local: number;
  remote: number;
}

function isService(object: KubeObject): object is Service {
  return object.kind === 'Service';
}

function onPod(pod: Pod, port: string | number): number {
  const number = /^\d+$/.test(String(port)) ? Number(port) : namedPortOf(pod, String(port), 'TCP');
  if (number === undefined) throw new KubectlError(`Pod '${pod.metadata.name}' does not have a named port '${port}'`);
  return number;
}

/** Reads `[LOCAL:]REMOTE`. Of a Service, REMOTE is the Service's port, and its target is what is reached. */
function forwardingOf({ context }: Session, text: string, object: KubeObject, pod: Pod): Forwarding {
  const [, local, remote = ''] = /^(?:([^:]*):)?(.*)$/.exec(text) ?? [];
  const port = isService(object)
    ? object.spec.ports?.find((each) => [each.name, String(each.port)].includes(remote))
    : undefined;
  if (isService(object) && !port)
    throw new KubectlError(`Service ${object.metadata.name} does not have a service port ${remote}`);
  const target = onPod(pod, port?.targetPort ?? remote);
  if (local && !/^\d+$/.test(local)) throw new KubectlError(`error parsing local port '${local}'`);
  const free = (): number => FIRST_FREE_PORT + context.random.below(FIRST_FREE_PORT / 2);
  return { local: local === undefined ? (port?.port ?? target) : Number(local) || free(), remote: target };
}

/** The connection is made inside the Pod, so neither the Service nor any policy has a say. */
function tunnel({ io, context }: Session, pod: Pod, { local, remote }: Forwarding, onLoss: () => void): Server {
  const { network } = journeyOf(io, context);
  const inside: Server | undefined = listenerOn(context.agent.listeners(pod), remote, 'TCP');
  const respond: Server['respond'] = (request) => {
    const journey = startJourney(network, podOrigin(network, pod));
    const connection = connect(journey, { address: '127.0.0.1', port: remote, protocol: 'TCP' });
    if (!request.unobserved) io.out(`Handling connection for ${local}\n`);
    if (typeof connection !== 'string') return exchange(journey, connection, request);
    if (!request.unobserved) onLoss();
    return undefined;
  };
  return { program: 'kubectl', port: local, protocol: 'TCP', certificate: inside?.certificate, respond };
}

export const portForward = defineCommand({
  name: 'port-forward',
  summary: 'Forward local ports to a Pod',
  usage: 'TYPE/NAME [options] [LOCAL_PORT:]REMOTE_PORT [...[LOCAL_PORT_N:]REMOTE_PORT_N]',
  examples: [['Reach port 80 of a Service at localhost:8080', 'kubectl port-forward svc/web 8080:80 &']],
  flags: {
    address: flag.stringSlice('The addresses to listen on.', { default: ['localhost'] }),
    ...podTimeoutFlags(MINUTE),
  },
  complete: completeNames('pods'),
  async run(session, { args: [name, ...ports], flags }): Promise<void> {
    const { io, context } = session;
    if (!name || ports.length === 0)
      throw session.usageError('TYPE/NAME and list of ports are required for port-forward');
    const [target] = await findTargets(session, [name]);
    if (!target) return;
    const [pod] = await podsOf(session, target.object, flags.podRunningTimeout, 'cannot attach to');
    const forwardings = ports.map((text) => forwardingOf(session, text, target.object, pod));
    if (pod.status.phase !== 'Running') {
      throw new KubectlError(`unable to forward port because pod is not running. Current status=${pod.status.phase}`);
    }
    prefixFailure('error upgrading connection: ', () => openStream(session, pod, 'portforward'));
    const address = flags.address.find((each) => each !== 'localhost') ?? '127.0.0.1';
    let isLost = false;
    const onLoss = (): void => {
      isLost = true;
    };
    const closers = forwardings.flatMap((forwarding) => {
      const { local, remote } = forwarding;
      const close = listenAt(context, {
        ...tunnel(session, pod, forwarding, onLoss),
        loopbackOnly: address === '127.0.0.1',
      });
      const shown = address === '127.0.0.1' ? [address, '[::1]'] : [address];
      if (close) for (const each of shown) io.out(`Forwarding from ${each}:${local} -> ${remote}\n`);
      else io.err(`Unable to listen on port ${local}: bind: address already in use\n`);
      return close ?? [];
    });
    if (closers.length === 0) throw new KubectlError('unable to listen on any of the requested ports');
    await serveUntil(io, () => isLost, closers);
    if (isLost) throw new KubectlError('lost connection to pod');
  },
});
