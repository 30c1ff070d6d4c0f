// `iptables -L`, which words each rule in its own way.
import type { Chain } from './tables.ts';

const ANYWHERE = '0.0.0.0/0';
const HEADING = ['target', 'prot', 'opt', 'source', 'destination'];

/** From the options of a saved rule to the words of a listed one. */
const REWORDINGS: readonly [RegExp, string][] = [
  [/-m comment --comment "([^"]*)"/, '/* $1 */'],
  [/-m (tcp|udp|sctp) --dport (\d+)/, '$1 dpt:$2'],
  [/--to-destination /, 'to:'],
  [/-m addrtype --(\w+-type)/, 'ADDRTYPE match $1'],
  [/-m mark (! )?--mark/, 'mark match $1'],
  [/--set-xmark 0x4000\/0x4000/, 'MARK or 0x4000'],
  [/--set-xmark 0x4000\/0x0/, 'MARK xor 0x4000'],
  [/-m (conntrack|nfacct) /g, ''],
  [/(^| )(-m |--)/g, '$1'],
  [/(?<!nfacct-name *) +/g, ' '],
];

function row([target = '', protocol = '', option = '', source = '', destination = '']: readonly string[]): string {
  return `${target.padEnd(9)}  ${protocol.padEnd(4)} ${option.padEnd(3)} ${source.padEnd(20)} ${destination.padEnd(20)}`;
}

function ruleLine(rule: string, isNumeric: boolean): string {
  let rest = rule;
  const take = (flag: string): string | undefined => {
    const [whole = '', negation, value] = new RegExp(`(?<=^| )(! )?-${flag} (\\S+)`).exec(rest) ?? [];
    rest = rest.replace(whole, '');
    return value && (negation ? '!' : '') + value.replace(/\/32$/, '');
  };
  const anywhere = isNumeric ? ANYWHERE : 'anywhere';
  const columns = [take('j') ?? '', take('p') ?? 'all', '--', take('s') ?? anywhere, take('d') ?? anywhere];
  return `${row(columns)} ${REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), rest).trim()}`;
}

export function listChain({ name, isBuiltIn, rules }: Chain, all: readonly Chain[], isNumeric: boolean): string[] {
  const references = all.flatMap((chain) => chain.rules).filter((rule) => rule.endsWith(`-j ${name}`));
  const about = isBuiltIn ? 'policy ACCEPT' : `${references.length} references`;
  return [`Chain ${name} (${about})`, row(HEADING), ...rules.map((rule) => ruleLine(rule, isNumeric))];
}
