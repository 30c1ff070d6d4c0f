import { sortedEntries } from '../../../base/go-format.ts';
import { compareText } from '../../../base/text.ts';
import type { Container, Probe } from '../../../kube/api/generated/types.ts';
import type { Arguments } from '../cluster/configuration.ts';

export interface HostMount {
  name: string;
  path: string;
  isFile?: boolean;
  isWritable?: boolean;
}

export interface ComponentPlan {
  name: string;
  image: string;
  annotations?: Record<string, string>;
  flags: Record<string, string | undefined>;
  extraArgs: Arguments;
  requests: Record<string, string>;
  mounts: readonly HostMount[];
  health: { host: string; port: number; scheme: string; live: string; ready?: string; started?: string };
}

function probesOf({ host, scheme, live, ready, started = live }: ComponentPlan['health']): Partial<Container> {
  const probe = (path: string, failureThreshold: number, timing: Probe): Probe => ({
    httpGet: { host, path, port: 'probe-port', scheme },
    failureThreshold,
    timeoutSeconds: 15,
    ...timing,
  });
  const slow = { initialDelaySeconds: 10, periodSeconds: 10 };
  return {
    livenessProbe: probe(live, 8, slow),
    readinessProbe: ready ? probe(ready, 3, { periodSeconds: 1 }) : undefined,
    startupProbe: probe(started, 24, slow),
  };
}

function commandOf({ name, flags, extraArgs }: ComponentPlan): string[] {
  const all = { ...flags, ...Object.fromEntries(extraArgs.map((extra) => [extra.name, extra.value])) };
  return [name, ...sortedEntries(all).map(([flag, value]) => `--${flag}=${value}`)];
}

/** The manifest of a component, as kubeadm writes it. */
export function staticPod(plan: ComponentPlan): object {
  const { name, image, annotations, mounts, health, requests } = plan;
  const container = {
    name,
    image,
    imagePullPolicy: 'IfNotPresent',
    command: commandOf(plan),
    ports: [{ containerPort: health.port, name: 'probe-port', protocol: 'TCP' }],
    resources: { requests },
    volumeMounts: mounts.map((mount) => ({
      name: mount.name,
      mountPath: mount.path,
      readOnly: mount.isWritable ? undefined : true,
    })),
    ...probesOf(health),
  };
  const volumes = mounts
    .map((mount) => ({
      name: mount.name,
      hostPath: { path: mount.path, type: mount.isFile ? 'FileOrCreate' : 'DirectoryOrCreate' },
    }))
    .sort((a, b) => compareText(a.name, b.name));
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, namespace: 'kube-system', annotations, labels: { component: name, tier: 'control-plane' } },
    spec: {
      containers: [container],
      hostNetwork: true,
      priority: 2_000_001_000,
      priorityClassName: 'system-node-critical',
      securityContext: { seccompProfile: { type: 'RuntimeDefault' } },
      volumes,
    },
    status: {},
  };
}
