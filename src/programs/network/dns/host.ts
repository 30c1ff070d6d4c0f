import { NotSimulated } from '../../../base/not-simulated.ts';
import { resolve } from '../../../kube/network/dns/resolve.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { UsageError } from '../../../shell/options.ts';
import { journeyOf, type NetworkProgram, waitOut } from '../client.ts';
import { type Flags, getoptError, parseFlags } from '../flags.ts';
import { askEitherWay, recordType, unreachableText } from './asking.ts';

const RELATIONS = new Map([
  ['A', 'has address'],
  ['AAAA', 'has IPv6 address'],
  ['CNAME', 'is an alias for'],
  ['PTR', 'domain name pointer'],
  ['SRV', 'has SRV record'],
]);
const FLAGS: Flags = { simulated: 't= W= 4', lacking: '6 a A c C d l m N p r R s T U v V w', unknown: getoptError };
const CODE_NUMBERS = { SERVFAIL: 2, NXDOMAIN: 3, REFUSED: 5 };
const KEY_NOT_FOUND = 2;

export const host: NetworkProgram = async (io, context) => {
  const options = parseFlags('host', io.args, FLAGS);
  const [name, server] = options.operands;
  if (!name) throw new UsageError('usage: host [-t TYPE] NAME [SERVER]');
  const type = recordType(options.value('t') ?? 'A');
  const lookup = await askEitherWay(io, context, name, { type, server });
  if (lookup.failure) {
    io.out(unreachableText(lookup));
    return 1;
  }
  const { code, records } = lookup.last;
  if (code !== 'NOERROR') {
    io.out(`Host ${name} not found: ${CODE_NUMBERS[code]}(${code})\n`);
    return 1;
  }
  const lines = joinLines(records.map((record) => `${record.name} ${RELATIONS.get(record.type)} ${record.value}`));
  io.out(lines || `${lookup.last.name} has no ${type} record\n`);
  return 0;
};

/** It finds a host as programs do, so /etc/hosts counts too. */
export const getent: NetworkProgram = async (io, context) => {
  const [database = '', ...names] = io.args;
  if (!/^(hosts|ahosts(v4)?)$/.test(database) || names.length === 0) {
    throw new NotSimulated(`getent ${io.args.join(' ')}`, 'use getent hosts NAME, or read the file in /etc');
  }
  let status = 0;
  for (const name of names) {
    const resolution = resolve(journeyOf(io, context), name);
    if (!resolution.addresses) {
      await waitOut(io, { failure: 'unknown-host', ...resolution });
      status = KEY_NOT_FOUND;
      continue;
    }
    const known = [resolution.name, ...(resolution.aliases ?? [])].join(' ');
    for (const address of resolution.addresses) io.out(`${address.padEnd(15)} ${known}\n`);
  }
  return status;
};
