import { compareText } from '../../../base/text.ts';
import { type Rule, serviceRules } from '../../../kube/network/proxy-rules.ts';
import type { Host } from '../../host/host-command.ts';

export interface Chain {
  name: string;
  isBuiltIn: boolean;
  rules: string[];
}

export const BUILT_IN_CHAINS = {
  mangle: ['PREROUTING', 'INPUT', 'FORWARD', 'OUTPUT', 'POSTROUTING'],
  filter: ['INPUT', 'FORWARD', 'OUTPUT'],
  nat: ['PREROUTING', 'INPUT', 'OUTPUT', 'POSTROUTING'],
  raw: ['PREROUTING', 'OUTPUT'],
};

export type Table = keyof typeof BUILT_IN_CHAINS;

const CANARIES = ['KUBE-KUBELET-CANARY', 'KUBE-PROXY-CANARY'];
const EMPTY_CHAINS: Record<Table, string[]> = {
  mangle: ['KUBE-IPTABLES-HINT', ...CANARIES],
  filter: [...CANARIES, 'KUBE-EXTERNAL-SERVICES', 'KUBE-NODEPORTS', 'KUBE-PROXY-FIREWALL', 'KUBE-SERVICES'],
  nat: [...CANARIES, 'KUBE-NODEPORTS'],
  raw: [],
};

const NEW = '-m conntrack --ctstate NEW';
const FIREWALL = `${NEW} -m comment --comment "kubernetes load balancer firewall" -j KUBE-PROXY-FIREWALL`;
const EXTERNAL = `${NEW} -m comment --comment "kubernetes externally-visible service portals" -j KUBE-EXTERNAL-SERVICES`;
const PORTALS = '-m comment --comment "kubernetes service portals" -j KUBE-SERVICES';
const FORWARDING = '-m comment --comment "kubernetes forwarding rules"';

/** What is there whatever the Services are, by table and chain. */
const FIXED_RULES: Record<Rule['table'], Record<string, string[]>> = {
  filter: {
    INPUT: [
      FIREWALL,
      '-m comment --comment "kubernetes health check service ports" -j KUBE-NODEPORTS',
      EXTERNAL,
      '-j KUBE-FIREWALL',
    ],
    FORWARD: [FIREWALL, `${FORWARDING} -j KUBE-FORWARD`, `${NEW} ${PORTALS}`, EXTERNAL],
    OUTPUT: [FIREWALL, `${NEW} ${PORTALS}`, '-j KUBE-FIREWALL'],
    'KUBE-FIREWALL': [
      '! -s 127.0.0.0/8 -d 127.0.0.0/8 -m comment --comment "block incoming localnet connections" -m conntrack ! --ctstate RELATED,ESTABLISHED,DNAT -j DROP',
    ],
    'KUBE-FORWARD': [
      '-m conntrack --ctstate INVALID -m nfacct --nfacct-name  ct_state_invalid_dropped_pkts -j DROP',
      `${FORWARDING} -m mark --mark 0x4000/0x4000 -j ACCEPT`,
      '-m comment --comment "kubernetes forwarding conntrack rule" -m conntrack --ctstate RELATED,ESTABLISHED -j ACCEPT',
    ],
  },
  nat: {
    PREROUTING: [PORTALS],
    OUTPUT: [PORTALS],
    POSTROUTING: ['-m comment --comment "kubernetes postrouting rules" -j KUBE-POSTROUTING'],
    'KUBE-MARK-MASQ': ['-j MARK --set-xmark 0x4000/0x4000'],
    'KUBE-POSTROUTING': [
      '-m mark ! --mark 0x4000/0x4000 -j RETURN',
      '-j MARK --set-xmark 0x4000/0x0',
      '-m comment --comment "kubernetes service traffic requiring SNAT" -j MASQUERADE --random-fully',
    ],
    'KUBE-SERVICES': [
      '-m comment --comment "kubernetes service nodeports; NOTE: this must be the last rule in this chain" -m addrtype --dst-type LOCAL -j KUBE-NODEPORTS',
    ],
  },
};

/** Undefined where no kube-proxy runs. */
export function proxyModeOn({ agent, machine }: Host): string | undefined {
  const request = { method: 'GET', path: '/proxyMode', headers: {}, clientAddress: '127.0.0.1', unobserved: true };
  const status = agent
    .hostListeners(machine.hostname)
    .find(({ program, port }) => program === 'kube-proxy' && port === 10_249);
  return status?.respond(request)?.body;
}

function rulesOn({ view, machine }: Host, table: Table): Pick<Rule, 'chain' | 'text'>[] {
  if (table !== 'nat' && table !== 'filter') return [];
  const settings = view.get('configmaps', { namespace: 'kube-system', name: 'kube-proxy' })?.data?.['config.conf'];
  const podRange = /^clusterCIDR: *"?([\d./]+)/m.exec(settings ?? '')?.[1];
  return [
    ...serviceRules({ view, host: machine.hostname, podRange }).filter((rule) => rule.table === table),
    ...Object.entries(FIXED_RULES[table]).flatMap(([chain, texts]) => texts.map((text) => ({ chain, text }))),
  ];
}

/** The built-in chains first, and then the others by name. */
export function chainsOf(host: Host, table: Table): Chain[] {
  const isWritten = proxyModeOn(host) === 'iptables';
  const rules = isWritten ? rulesOn(host, table) : [];
  const builtIn = BUILT_IN_CHAINS[table];
  const own = [...(isWritten ? EMPTY_CHAINS[table] : []), ...rules.map(({ chain }) => chain)].sort(compareText);
  return [...new Set([...builtIn, ...own])].map((name) => ({
    name,
    isBuiltIn: builtIn.includes(name),
    rules: rules.filter(({ chain }) => chain === name).map(({ text }) => text),
  }));
}
