// All that there is beyond the cluster's machines: a name server, a web site to try egress against, and packages.
import { UPSTREAM_DNS } from '../../machine/addresses.ts';
import type { Network, Server } from './network.ts';
import { PACKAGE_SITE, packageServer } from './package-site.ts';

const OUTSIDE_SITE = { names: ['example.com', 'www.example.com'], address: '198.51.100.10' };
const PAGE = '<html>\n<head><title>Example</title></head>\n<body>A site outside the cluster.</body>\n</html>\n';

/** Undefined for an address that nobody has. */
export function outsideServers(address: string): Server[] | undefined {
  if (address === UPSTREAM_DNS) {
    return (['UDP', 'TCP'] as const).map((protocol) => ({
      program: 'dnsmasq',
      port: 53,
      protocol,
      respond: () => undefined,
    }));
  }
  if (address === PACKAGE_SITE.address) return [packageServer];
  if (address !== OUTSIDE_SITE.address) return undefined;
  const respond: Server['respond'] = () => ({ status: 200, headers: { 'content-type': 'text/html' }, body: PAGE });
  return [{ program: 'httpd', port: 80, protocol: 'TCP', respond }];
}

/** The names that the upstream name server knows, with their addresses. */
export function outsideNames({ machines }: Network): [name: string, address: string][] {
  return [
    ...[...machines.values()].map(({ hostname, address }): [string, string] => [hostname, address]),
    ...OUTSIDE_SITE.names.map((name): [string, string] => [name, OUTSIDE_SITE.address]),
    [PACKAGE_SITE.name, PACKAGE_SITE.address],
  ];
}
