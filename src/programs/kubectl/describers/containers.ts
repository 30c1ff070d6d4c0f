import { goQuote, goValue, sortedEntries } from '../../../base/go-format.ts';
import { compareText } from '../../../base/text.ts';
import type {
  Container,
  ContainerState,
  ContainerStatus,
  Pod,
  Probe,
  ResourceRequirements,
  SeccompProfile,
  VolumeMount,
} from '../../../kube/api/generated/types.ts';
import type { Release } from '../../../releases/index.ts';
import { optionalBoolean } from '../printers/columns/workloads.ts';
import { environmentLines } from './environment.ts';
import { fields, indent, type Lines, longTime, NONE, section, sectionOrNone } from './layout.ts';

export function quantityLines(quantities: Record<string, string> | undefined): Lines {
  return sortedEntries(quantities).map(([name, quantity]) => `${name}:\t${quantity}`);
}

export function resourceLines(resources: ResourceRequirements | undefined): Lines {
  return [
    ...section('Limits', quantityLines(resources?.limits)),
    ...section('Requests', quantityLines(resources?.requests)),
  ];
}

export function seccompLines(profile: SeccompProfile | undefined): Lines {
  return fields({ SeccompProfile: profile?.type, LocalhostProfile: profile?.localhostProfile });
}

function portLines({ ports = [] }: Container): Lines {
  const title = ports.length > 1 ? 'Ports' : 'Port';
  const listed = (side: 'containerPort' | 'hostPort'): string =>
    ports.map((port) => `${port[side] ?? 0}/${port.protocol}${port.name ? ` (${port.name})` : ''}`).join(', ') || NONE;
  return fields({ [title]: listed('containerPort'), [`Host ${title}`]: listed('hostPort') });
}

function wordsSection(title: string, words: string[] = []): Lines {
  return section(
    title,
    words.flatMap((word) => word.split('\n')),
  );
}

function stateLines(title: string, { running, waiting, terminated }: ContainerState = {}): Lines {
  if (running) return [`${title}:\tRunning`, ...indent(fields({ Started: longTime(running.startedAt) }))];
  if (!terminated) return [`${title}:\tWaiting`, ...indent(fields({ Reason: waiting?.reason }))];
  const details = fields({
    Reason: terminated.reason,
    Message: terminated.message,
    'Exit Code': terminated.exitCode,
    Signal: terminated.signal,
    Started: longTime(terminated.startedAt),
    Finished: longTime(terminated.finishedAt),
  });
  return [`${title}:\tTerminated`, ...indent(details)];
}

function statusLines({ state, lastState, ready, restartCount }: ContainerStatus): Lines {
  return [
    ...stateLines('State', state),
    ...(lastState?.terminated ? stateLines('Last State', lastState) : []),
    ...fields({ Ready: optionalBoolean(ready), 'Restart Count': restartCount }),
  ];
}

function probeAction({ exec, httpGet, tcpSocket, grpc }: Probe): string {
  if (exec) return `exec ${goValue(exec.command ?? [])}`;
  if (tcpSocket) return `tcp-socket ${tcpSocket.host ?? ''}:${tcpSocket.port}`;
  if (grpc) return `grpc <pod>:${grpc.port} ${grpc.service ?? ''}`;
  if (!httpGet) return 'unknown';
  const path = (httpGet.path ?? '').replace(/^(?=[^/])/, '/').replace(/[?#% ]/g, encodeURIComponent);
  return `http-get ${httpGet.scheme?.toLowerCase()}://${httpGet.host ?? ''}:${httpGet.port}${path}`;
}

function probeText(probe: Probe | undefined, release: Release): string | undefined {
  if (!probe) return undefined;
  const timing = `delay=${probe.initialDelaySeconds ?? 0}s timeout=${probe.timeoutSeconds}s period=${probe.periodSeconds}s`;
  const [success, failure] = release.has('describeProbeThresholds')
    ? ['successThreshold', 'failureThreshold']
    : ['#success', '#failure'];
  return `${probeAction(probe)} ${timing} ${success}=${probe.successThreshold} ${failure}=${probe.failureThreshold}`;
}

function mountLine({ mountPath, name, readOnly, subPath }: VolumeMount): string {
  return `${mountPath} from ${name} (${readOnly ? 'ro' : 'rw'}${subPath ? `,path=${goQuote(subPath)}` : ''})`;
}

function containerLines(release: Release, container: Container, status?: ContainerStatus, pod?: Pod): Lines {
  const mounts = (container.volumeMounts ?? []).toSorted((a, b) => compareText(a.mountPath, b.mountPath));
  const devices = (container.volumeDevices ?? []).map(({ devicePath, name }) => `${devicePath} from ${name}`);
  return [
    ...fields({
      'Container ID': status && (status.containerID ?? ''),
      Image: container.image ?? '',
      'Image ID': status && (status.imageID ?? ''),
    }),
    ...portLines(container),
    ...seccompLines(container.securityContext?.seccompProfile),
    ...wordsSection('Command', container.command),
    ...wordsSection('Args', container.args),
    ...(status ? statusLines(status) : []),
    ...resourceLines(container.resources),
    ...fields({
      Liveness: probeText(container.livenessProbe, release),
      Readiness: probeText(container.readinessProbe, release),
      Startup: probeText(container.startupProbe, release),
    }),
    ...environmentLines(container, pod),
    ...sectionOrNone('Mounts', mounts.map(mountLine)),
    ...section('Devices', devices.sort()),
  ];
}

export function podContainers(
  release: Release,
  pod: Pod,
  containers: Container[] = [],
  statuses: ContainerStatus[] = [],
): Lines {
  return containers.flatMap((container) => {
    const status = statuses.find(({ name }) => name === container.name);
    return section(container.name, containerLines(release, container, status, pod));
  });
}

/** In a Pod template, the names are indented by one space only. */
export function templateContainers(release: Release, title: string, containers: Container[] = []): Lines {
  const lines = containers.flatMap((container) => [
    ` ${container.name}:`,
    ...indent(containerLines(release, container)),
  ]);
  return lines.length > 0 ? [`${title}:`, ...lines] : [];
}
