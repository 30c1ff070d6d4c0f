// BusyBox's wget and GNU's do the same, in different words and with different statuses.
import { posix } from 'node:path';
import { timestampOf } from '../../../base/clock.ts';
import { getKey } from '../../../base/json.ts';
import type { HttpResponse } from '../../../kube/api/node-agent.ts';
import { portOf, type WebAnswer, type WebFailure } from '../../../kube/network/fetch.ts';
import { sizeOf } from '../../../shell/bytes.ts';
import { ERRNO_TEXTS, resolverText } from '../client.ts';
import { statusText } from './messages.ts';

export interface Wording {
  /** Whether `-q` hides errors too. */
  quietHidesErrors: boolean;
  tries: number;
  statuses: { network: number; certificate: number; server: number };
  connecting(url: URL, outcome: WebAnswer | WebFailure, now: number): string;
  failure(url: URL, outcome: WebFailure, hasLimit: boolean): string;
  refusal(response: HttpResponse, now: number): string;
  saved(path: string, fetched: WebAnswer, now: number): string;
  exists: string;
}

export const BUSYBOX: Wording = {
  quietHidesErrors: false,
  tries: 1,
  statuses: { network: 1, certificate: 1, server: 1 },
  connecting: (url, outcome) =>
    'address' in outcome ? `Connecting to ${url.host} (${outcome.address}:${portOf(url)})\n` : '',
  failure(url, outcome, hasLimit): string {
    const { failure } = outcome;
    if (failure === 'unknown-host') return `wget: bad address '${url.host}'\n`;
    if (failure === 'timeout' && hasLimit) return 'wget: download timed out\n';
    const reason = getKey(ERRNO_TEXTS, failure);
    if (reason) return `wget: can't connect to remote host (${outcome.address}): ${reason}\n`;
    return 'wget: error getting response: Connection reset by peer\n';
  },
  refusal: (response) => `wget: server returned error: HTTP/1.1 ${statusText(response)}\n`,
  saved(path, { response }): string {
    const bar = `${posix.basename(path).padEnd(20)} 100% |${'*'.repeat(32)}| ${String(sizeOf(response.body)).padStart(5)}  0:00:00 ETA\n`;
    return path === '-'
      ? `writing to stdout\n${bar}written to stdout\n`
      : `saving to '${path}'\n${bar}'${path}' saved\n`;
  },
  exists: 'remote file exists\n',
};

const stamp = (now: number): string => timestampOf(now).replace('T', ' ').slice(0, -1);

export const GNU: Wording = {
  quietHidesErrors: true,
  tries: 20,
  statuses: { network: 4, certificate: 5, server: 8 },
  connecting(url, outcome, now): string {
    const { hostname: host } = url;
    const [start, resolving] = [`--${stamp(now)}--  ${url.href}\n`, `Resolving ${host} (${host})... `];
    if (!('address' in outcome)) return start + resolving;
    const { address } = outcome;
    const way =
      address === host
        ? `Connecting to ${host}`
        : `${resolving}${address}\nConnecting to ${host} (${host})|${address}|`;
    const answer = outcome.failure
      ? ''
      : `connected.\nHTTP request sent, awaiting response... ${statusText(outcome.response)}\n`;
    return `${start}${way}:${portOf(url)}... ${answer}`;
  },
  failure({ hostname: host }, outcome): string {
    const { failure } = outcome;
    if (failure === 'unknown-host')
      return `failed: ${resolverText(outcome)}.\nwget: unable to resolve host address ‘${host}’\n`;
    const reason = getKey(ERRNO_TEXTS, failure);
    if (reason) return `failed: ${reason}.\n`;
    if (failure === 'empty') return 'connected.\nHTTP request sent, awaiting response... No data received.\n';
    if (failure !== 'untrusted') return 'connected.\nUnable to establish SSL connection.\n';
    return `connected.\nERROR: cannot verify ${host}'s certificate.\nTo connect to ${host} insecurely, use \`--no-check-certificate'.\n`;
  },
  refusal: (response, now) => `${stamp(now)} ERROR ${statusText(response).replace(' ', ': ')}.\n\n`,
  saved(path, { response: { body, headers } }, now): string {
    const size = sizeOf(body);
    const [target, done] = path === '-' ? ['STDOUT', 'written to stdout'] : [path, `‘${path}’ saved`];
    return `Length: ${size} [${headers['content-type']?.split(';')[0] ?? ''}]\nSaving to: ‘${target}’\n\n${stamp(now)} - ${done} [${size}/${size}]\n\n`;
  },
  exists: 'Remote file exists.\n\n',
};
