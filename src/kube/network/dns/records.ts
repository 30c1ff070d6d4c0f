export interface Question {
  /** In lower case, without the final dot. */
  name: string;
  /** `A`, `SRV`, `PTR` and so on. */
  type: string;
}

export interface DnsRecord extends Question {
  /** As a zone file has it, so that a name in it ends with a dot. */
  value: string;
}

export interface Answer {
  code: 'NOERROR' | 'NXDOMAIN' | 'SERVFAIL' | 'REFUSED';
  records: DnsRecord[];
  authoritative?: boolean;
}

export function bareName(name: string): string {
  return name.toLowerCase().replace(/\.$/, '');
}

export function isInZone(name: string, zone: string): boolean {
  const suffix = bareName(zone);
  return suffix === '' || name === suffix || name.endsWith(`.${suffix}`);
}

export function reverseName(address: string): string {
  return `${address.split('.').reverse().join('.')}.in-addr.arpa`;
}

/** The records that a name and its address give, in both directions. */
export function addressRecords(name: string, address: string): DnsRecord[] {
  return [
    { name: bareName(name), type: address.includes(':') ? 'AAAA' : 'A', value: address },
    { name: reverseName(address), type: 'PTR', value: `${bareName(name)}.` },
  ];
}

/** Reads the lines of a hosts file. */
export function hostsRecords(lines: readonly string[][]): DnsRecord[] {
  return lines.flatMap(([address = '', ...names]) => names.flatMap((name) => addressRecords(name, address)));
}

export function linesOfWords(text: string): string[][] {
  return text.split('\n').map((line) => line.replace(/#.*/, '').trim().split(/\s+/));
}

/** A name that has records of other types only exists all the same. */
export function answerFrom(records: readonly DnsRecord[], { name, type }: Question): Answer {
  const named = records.filter((record) => record.name === name);
  const wanted = named.filter((record) => record.type === type || record.type === 'CNAME' || type === 'ANY');
  return { code: named.length > 0 ? 'NOERROR' : 'NXDOMAIN', records: wanted };
}
