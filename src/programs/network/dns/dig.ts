import { NotSimulated } from '../../../base/not-simulated.ts';
import { type DnsRecord, reverseName } from '../../../kube/network/dns/records.ts';
import type { Reply } from '../../../kube/network/dns/resolve.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { UsageError } from '../../../shell/options.ts';
import { type NetworkProgram, portNumber } from '../client.ts';
import { type Flags, isListed, parseFlags } from '../flags.ts';
import { ask, RECORD_TYPES, recordType, unreachableText } from './asking.ts';

const SWITCHES = ['short', 'search', 'tcp', 'noall', 'answer', 'time', 'timeout', 'tries', 'retry', 'nocmd'];
const LACKING_SWITCHES = `aaflag aaonly additional adflag all authority badcookie besteffort bufsize cdflag class cmd comments
  cookie crypto defname dns64prefix dnssec domain dscp edns* expandaaaa expire fail header-only http* identify idnin idnout
  ignore keepalive keepopen multi* ndots nsid nssearch onesoa opcode padding qid qr question raflag rdflag recurse
  rrcomments showbadcookie showsearch split stats subnet tcflag tls* trace ttlid ttlunits unknownformat vc yaml zflag`;
const FLAGS: Flags = {
  simulated: 'x= t= p= 4',
  lacking: '6 b c f h k m q r u v y',
  unknown: (option) => new UsageError(`Invalid option: ${option}`),
};
const TIME_TO_LIVE = 30;
const NO_SERVER = 9;

const zoneLine = ({ name, type, value }: DnsRecord): string => `${name}. ${TIME_TO_LIVE}\tIN\t${type}\t${value}`;

function fullReport({ name, code, records, authoritative }: Reply, type: string, id: number): string {
  return `;; Got answer:
;; ->>HEADER<<- opcode: QUERY, status: ${code}, id: ${id}
;; flags: qr ${authoritative ? 'aa rd' : 'rd ra'}; QUERY: 1, ANSWER: ${records.length}, AUTHORITY: 0, ADDITIONAL: 0

;; QUESTION SECTION:
;${name}.\tIN\t${type}

${records.length > 0 ? `;; ANSWER SECTION:\n${joinLines(records.map(zoneLine))}\n` : ''};; Query time: 0 msec
`;
}

/** Unlike other programs, dig leaves the search path alone unless it is given `+search`. */
export const dig: NetworkProgram = async (io, context) => {
  const options = parseFlags('dig', io.args, FLAGS);
  const marked = (mark: string): string[] =>
    options.operands.filter((word) => word.startsWith(mark)).map((word) => word.slice(1));
  const switches = marked('+').map((word) => word.split('=')[0] ?? '');
  const unknown = switches.find((word) => !SWITCHES.includes(word));
  if (unknown !== undefined) {
    const isReal = isListed(`${SWITCHES.join(' ')} cmd ${LACKING_SWITCHES}`, unknown.replace(/^no/, ''));
    throw isReal
      ? new NotSimulated(`dig +${unknown}`, `there are +${SWITCHES.join(' +')}`)
      : FLAGS.unknown(`+${unknown}`);
  }
  const words = options.operands.filter((word) => !/^[+@]/.test(word));
  const typeWord = words.find((word) => RECORD_TYPES.includes(word.toUpperCase()));
  const address = options.value('x');
  const name = address ? `${reverseName(address)}.` : (words.find((word) => word !== typeWord) ?? '.');
  const type = address ? 'PTR' : recordType(options.value('t') ?? typeWord ?? 'A');
  const [protocol, port] = [switches.includes('tcp') ? 'TCP' : 'UDP', portNumber(options.value('p') ?? '53')];
  const lookup = await ask(io, context, name, {
    type,
    protocol,
    port,
    server: marked('@')[0],
    search: switches.includes('search'),
  });
  if (lookup.failure) {
    io.out(unreachableText(lookup));
    return NO_SERVER;
  }
  const { server, last } = lookup;
  if (switches.includes('short')) io.out(joinLines(last.records.map(({ value }) => value)));
  else if (switches.includes('noall')) io.out(switches.includes('answer') ? joinLines(last.records.map(zoneLine)) : '');
  else {
    io.out(`\n; <<>> DiG 9.18.39 <<>> ${io.args.join(' ')}\n;; global options: +cmd\n`);
    io.out(
      `${fullReport(last, type, context.random.below(2 ** 16))};; SERVER: ${server}#${port}(${server}) (${protocol})\n\n`,
    );
  }
  return 0;
};
