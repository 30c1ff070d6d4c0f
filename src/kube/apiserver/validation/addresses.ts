import type { FieldPath } from './field-path.ts';

const IPV4 = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})$/;

/** An IPv4 address as a number. */
export function parseIpv4(text: string): number | undefined {
  const parts = IPV4.exec(text)?.slice(1).map(Number);
  return parts?.every((part) => part < 256) ? parts.reduce((sum, part) => sum * 256 + part) : undefined;
}

export function formatIpv4(address: number): string {
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join('.');
}

/** The end is the first address after an IPv4 range. */
export function boundsOf(cidr: string): { start: number; end: number } {
  const [address = '', bits] = cidr.split('/');
  const size = 2 ** (32 - Number(bits));
  const start = Math.floor((parseIpv4(address) ?? Number.NaN) / size) * size;
  return { start, end: start + size };
}

export function containsRange(outer: string, inner: string): boolean {
  const [around, within] = [boundsOf(outer), boundsOf(inner)];
  return around.start <= within.start && within.end <= around.end;
}

export function isInRange(cidr: string, address: string): boolean {
  return containsRange(cidr, `${address}/32`);
}

const isIpv6 = (text: string): boolean => /^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`);

export function ipProblems(text: string): string[] {
  const isValid = parseIpv4(text) !== undefined || isIpv6(text);
  return isValid ? [] : ['must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)'];
}

export function cidrProblems(text: string): string[] {
  const [, address = '', bits] = /^(.+)\/(\d+)$/.exec(text) ?? [];
  const isValid = ipProblems(address).length === 0 && Number(bits) <= (address.includes(':') ? 128 : 32);
  return isValid ? [] : ['must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)'];
}

export const PROTOCOLS = ['SCTP', 'TCP', 'UDP'];

export function portNameProblems(name: string): string[] {
  const rules: [boolean, string][] = [
    [name.length > 15, 'must be no more than 15 characters'],
    [!/^[-a-z0-9]+$/.test(name), 'must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)'],
    [!/[a-z]/.test(name), 'must contain at least one letter (a-z)'],
    [name.includes('--'), 'must not contain consecutive hyphens'],
    [/^-|-$/.test(name), 'must not begin or end with a hyphen'],
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, problem]) => problem);
}

/** A port by its number or its name. */
export function validatePort(port: number | string | undefined, at: FieldPath): void {
  if (typeof port === 'string') at.follows(portNameProblems, port);
  else at.between(port, 1, 65535);
}
