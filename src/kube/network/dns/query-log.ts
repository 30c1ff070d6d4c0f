// What CoreDNS's `log` and `errors` plugins write.
import { sumOf } from '../../../base/sums.ts';
import type { Answer, DnsRecord, Question } from './records.ts';

const HEADER_BYTES = 12;
/** Of the SOA record that comes with an empty answer in the cluster's zone. */
const AUTHORITY_BYTES = 93;
const ADDRESS_BYTES = new Map([
  ['A', 4],
  ['AAAA', 16],
]);

export interface Client {
  address: string;
  protocol: string;
  /** A whole number below `count`. */
  draw(count: number): number;
}

function recordBytes({ name, type, value }: DnsRecord): number {
  return name.length + 12 + (ADDRESS_BYTES.get(type) ?? value.length + 1);
}

export function queryLine({ address, protocol, draw }: Client, { name, type }: Question, answer: Answer): string {
  const { code, records, authoritative } = answer;
  const asked = HEADER_BYTES + name.length + 6;
  const answered = asked + (records.length === 0 && authoritative ? AUTHORITY_BYTES : sumOf(records, recordBytes));
  const from = `${address}:${32_768 + draw(28_000)} - ${draw(2 ** 16)}`;
  const query = `"${type} IN ${name}. ${protocol.toLowerCase()} ${asked} false ${protocol === 'UDP' ? 512 : 65_535}"`;
  return `[INFO] ${from} ${query} ${code} ${authoritative ? 'qr,aa,rd' : 'qr,rd,ra'} ${answered} 0.000${100 + draw(200)}s`;
}

export function errorLine({ name, type }: Question, error: string): string {
  return `[ERROR] plugin/errors: 2 ${name}. ${type}: ${error}`;
}
