import { dnsSubdomainProblems } from '../../../../base/names.ts';
import type { PodSpec } from '../../../api/generated/types.ts';
import { ipProblems } from '../addresses.ts';
import type { FieldPath } from '../field-path.ts';

const MAX_NAMESERVERS = 3;

export function validateHostNetwork({ hostNetwork, containers }: PodSpec, at: FieldPath): void {
  if (!hostNetwork) return;
  at.child('containers').each(containers, ({ ports }, container) => {
    container.child('ports').each(ports, ({ hostPort, containerPort }, place) => {
      if (hostPort && hostPort !== containerPort) {
        place.child('hostPort').invalid(hostPort, 'must match `containerPort` when `hostNetwork` is true');
      }
    });
  });
}

export function validateDnsConfig({ dnsPolicy, dnsConfig }: PodSpec, at: FieldPath): void {
  const { nameservers, searches, options } = dnsConfig ?? {};
  if (dnsPolicy === 'None' && !nameservers) {
    if (dnsConfig)
      at.child('nameservers').required('must provide at least one DNS nameserver when `dnsPolicy` is None');
    else at.required('must provide `dnsConfig` when `dnsPolicy` is None');
    return;
  }
  if ((nameservers?.length ?? 0) > MAX_NAMESERVERS) {
    at.child('nameservers').invalid(nameservers, `must not have more than ${MAX_NAMESERVERS} nameservers`);
  }
  at.child('nameservers').eachFollows(ipProblems, nameservers);
  at.child('searches').each(searches, (domain, place) => {
    // A search domain may hold underscores, and end with a dot.
    const plain = domain.replaceAll('_', 'a').replace(/\.$/, '');
    if (plain) for (const problem of dnsSubdomainProblems(plain)) place.invalid(domain, problem);
  });
  at.child('options').each(options, ({ name }, place) => {
    if (!name) place.required('must not be empty');
  });
}

export function validateHostAliases({ hostAliases }: PodSpec, at: FieldPath): void {
  at.each(hostAliases, ({ ip, hostnames }, place) => {
    place.child('ip').follows(ipProblems, ip);
    place.child('hostnames').eachFollows(dnsSubdomainProblems, hostnames);
  });
}
