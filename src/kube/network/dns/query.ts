import { LOCAL_DNS_STUB } from '../../../machine/addresses.ts';
import { connect } from '../connect.ts';
import { type Destination, type Failure, type Journey, startJourney } from '../network.ts';
import { outsideNames } from '../outside.ts';
import { originAt } from '../peers.ts';
import { coreDnsAnswer, type ExplainedAnswer, usesPluginFor } from './core-dns.ts';
import { errorLine, queryLine } from './query-log.ts';
import { type Answer, answerFrom, hostsRecords, type Question } from './records.ts';

/** Name servers that forward to each other in a circle give up. */
const MOST_FORWARDS = 3;

/** `companion` is a type that the client asks for as well, and whose answer it does not need. */
export type Ask = (question: Question, companion?: string) => ExplainedAnswer;

/** Reaches a name server, and gives a way to ask it. */
export function reachNameServer(journey: Journey, destination: Destination, forwards = 0): Ask | Failure {
  const { network, origin } = journey;
  const askOutside: Ask = (question) =>
    answerFrom(hostsRecords(outsideNames(network).map(([name, address]) => [address, name])), question);
  if (destination.address === LOCAL_DNS_STUB && !origin.pod) return askOutside;
  const connection = connect(journey, destination);
  if (typeof connection === 'string') return connection;
  const { server, peer } = connection;
  const corefile = server.corefile?.();
  if (!corefile) return peer.host ? 'timeout' : askOutside;
  const onward = startJourney(network, originAt(network, peer));
  const forward = (upstream: Omit<Destination, 'protocol'>, question: Question): Answer | undefined => {
    const ask = forwards < MOST_FORWARDS && reachNameServer(onward, { ...upstream, protocol: 'UDP' }, forwards + 1);
    return typeof ask === 'function' ? ask(question) : undefined;
  };
  const nameServer = { journey: onward, corefile, port: server.port, unsynced: server.unsynced?.(), forward };
  const client = { address: connection.clientAddress, protocol: destination.protocol, draw: network.choose };
  const ask: Ask = (question, companion) => {
    const answer = coreDnsAnswer(nameServer, question);
    if (!journey.isObserved) return answer;
    const uses = (plugin: string): boolean => usesPluginFor(nameServer, question.name, plugin);
    if (answer.error && uses('errors')) server.log?.(errorLine(question, answer.error));
    if (!uses('log')) return answer;
    server.log?.(queryLine(client, question, answer));
    if (companion) ask({ ...question, type: companion });
    return answer;
  };
  return ask;
}
