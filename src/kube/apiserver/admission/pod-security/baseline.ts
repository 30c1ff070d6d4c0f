import type { Container, PodSpec, SecurityContext } from '../../../api/generated/types.ts';
import { everyContainer } from '../../../api/pods.ts';
import {
  type Check,
  containersWhere,
  contextsOf,
  distinct,
  named,
  plural,
  quoted,
  settersWhere,
  type Violation,
  violation,
} from './check.ts';

const DEFAULT_CAPABILITIES =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'.split(
    ' ',
  );
const SELINUX_TYPES = ['container_t', 'container_init_t', 'container_kvm_t', 'container_engine_t'];
const SAFE_SYSCTL =
  /^(kernel\.shm_rmid_forced|net\.ipv4\.(ip_local_(port_range|reserved_ports)|ip_unprivileged_port_start|ping_group_range|tcp_(syncookies|fin_timeout|keepalive_(time|intvl|probes)|[rw]mem)))$/;

export function addedCapabilities(spec: PodSpec, reason: string, allowed: string[]): Violation | undefined {
  const extra = ({ capabilities }: SecurityContext): string[] =>
    capabilities?.add?.filter((name) => !allowed.includes(name)) ?? [];
  const names = quoted(distinct(contextsOf(spec).flatMap(extra)));
  return violation(
    reason,
    containersWhere(spec, (context) => extra(context).length),
    `must not include ${names} in securityContext.capabilities.add`,
  );
}

export function unconfinedSeccomp(spec: PodSpec): Violation | undefined {
  const culprits = settersWhere(spec, ({ seccompProfile }) => seccompProfile?.type === 'Unconfined');
  return violation('seccompProfile', culprits, 'must not set securityContext.seccompProfile.type to "Unconfined"');
}

function probeHostsOf({ livenessProbe, readinessProbe, startupProbe, lifecycle }: Container): string[] {
  const handlers = [livenessProbe, readinessProbe, startupProbe, lifecycle?.postStart, lifecycle?.preStop];
  return distinct(handlers.flatMap((handler) => [handler?.httpGet?.host, handler?.tcpSocket?.host]));
}

function seLinuxFaults({ seLinuxOptions: { type, user, role } = {} }: SecurityContext): (string | undefined)[] {
  return [
    type && !SELINUX_TYPES.includes(type) ? `type "${type}"` : undefined,
    user && 'user may not be set',
    role && 'role may not be set',
  ];
}

/** In the order in which Kubernetes reports them. */
export const BASELINE = {
  appArmor(spec): Violation | undefined {
    const culprits = settersWhere(spec, ({ appArmorProfile }) => appArmorProfile?.type === 'Unconfined');
    return violation('forbidden AppArmor profile', culprits, 'must not set AppArmor profile type to "Unconfined"');
  },
  capabilities: (spec) => addedCapabilities(spec, 'non-default capabilities', DEFAULT_CAPABILITIES),
  hostNamespaces(spec): Violation | undefined {
    const shared = (['hostNetwork', 'hostPID', 'hostIPC'] as const).filter((field) => spec[field]);
    return shared.length > 0
      ? { reason: 'host namespaces', detail: shared.map((field) => `${field}=true`).join(', ') }
      : undefined;
  },
  hostPaths({ volumes = [] }): Violation | undefined {
    const detail = named(
      'volume',
      volumes.filter(({ hostPath }) => hostPath),
    );
    return detail ? { reason: 'hostPath volumes', detail } : undefined;
  },
  hostPorts(spec): Violation | undefined {
    const culprits = everyContainer(spec).filter(({ ports }) => ports?.some(({ hostPort }) => hostPort));
    const ports = distinct(culprits.flatMap(({ ports: own = [] }) => own.map(({ hostPort }) => hostPort?.toString())));
    return violation(
      'hostPort',
      named('container', culprits),
      `${plural(culprits, 'uses', 'use')} ${plural(ports, 'hostPort')} ${ports.join(', ')}`,
    );
  },
  probeHosts(spec): Violation | undefined {
    const culprits = everyContainer(spec).filter((container) => probeHostsOf(container).length);
    const hosts = distinct(culprits.flatMap(probeHostsOf));
    const use = `${plural(culprits, 'uses', 'use')} ${plural(hosts, 'probe or lifecycle host')} ${quoted(hosts)}`;
    return violation('probe or lifecycle host', named('container', culprits), use);
  },
  privileged: (spec) =>
    violation(
      'privileged',
      containersWhere(spec, ({ privileged }) => privileged),
      'must not set securityContext.privileged=true',
    ),
  procMount(spec): Violation | undefined {
    const culprits = containersWhere(spec, ({ procMount }) => procMount === 'Unmasked');
    return violation('procMount', culprits, 'must not set securityContext.procMount to "Unmasked"');
  },
  seLinux(spec): Violation | undefined {
    const faults = distinct(contextsOf(spec).flatMap(seLinuxFaults));
    const culprits = settersWhere(spec, (context) => seLinuxFaults(context).some(Boolean));
    return violation('seLinuxOptions', culprits, `set forbidden securityContext.seLinuxOptions: ${faults.join('; ')}`);
  },
  seccomp: unconfinedSeccomp,
  sysctls({ securityContext }): Violation | undefined {
    const unsafe = securityContext?.sysctls?.map(({ name }) => name).filter((name) => !SAFE_SYSCTL.test(name));
    return unsafe?.length ? { reason: 'forbidden sysctls', detail: unsafe.join(', ') } : undefined;
  },
} satisfies Record<string, Check>;
