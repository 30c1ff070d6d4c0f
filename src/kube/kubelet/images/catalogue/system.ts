import { CURRENT_RELEASE, minorNumber } from '../../../../releases/index.ts';
import type { Image, Server } from '../image.ts';

function component(names: string[], cpuMillis: number, memoryMi: number, server: Server): Image {
  return { names, base: 'scratch', entrypoint: [server.program], cpuMillis, memoryMi, server };
}

function isReleaseTag(tag: string): boolean {
  return /^v1\.[1-9]?\d\.1?\d$/.test(tag) && minorNumber(tag) <= minorNumber(CURRENT_RELEASE.version) + 1;
}

function kubernetesComponent(...parts: Parameters<typeof component>): Image {
  return { ...component(...parts), tags: { test: isReleaseTag } };
}

/** A program that has a daemon in `control-plane/daemons` gets its ports and its log from there. */
export const SYSTEM_IMAGES: Image[] = [
  component(['pause', 'google_containers/pause', 'google-containers/pause'], 0, 0, { program: 'pause' }),
  kubernetesComponent(['kube-apiserver'], 48, 262, { program: 'kube-apiserver' }),
  kubernetesComponent(['kube-controller-manager'], 16, 54, { program: 'kube-controller-manager' }),
  kubernetesComponent(['kube-scheduler'], 7, 23, { program: 'kube-scheduler' }),
  kubernetesComponent(['kube-proxy'], 1, 16, { program: 'kube-proxy' }),
  {
    ...component(['etcd'], 22, 46, { program: 'etcd' }),
    base: 'busybox',
    tools: ['etcdctl', 'etcdutl'],
    tags: /^v?3\.[0-7]\.[1-3]?\d(-\d)?$/,
  },
  component(['coredns/coredns', 'coredns'], 2, 14, { program: 'coredns' }),
  {
    ...component(['calico/node'], 24, 112, { program: 'start_runit' }),
    base: 'redhat',
  },
  {
    ...component(['flannel-io/flannel', 'flannel/flannel'], 6, 14, { program: 'flanneld' }),
    base: 'alpine',
    entrypoint: ['/opt/bin/flanneld'],
  },
  {
    names: ['ingress-nginx/controller'],
    base: 'alpine',
    command: ['/nginx-ingress-controller'],
    tools: ['bash', 'curl', 'nginx-ingress-controller'],
    cpuMillis: 2,
    memoryMi: 64,
  },
  component(['nginx/nginx-gateway-fabric'], 3, 28, {
    program: 'gateway',
    ports: [{ port: 8081, answer: 'ok' }],
    log: ['{"level":"info","ts":"{time}","msg":"Starting manager"}'],
  }),
  {
    names: ['nginx/nginx-gateway-fabric/nginx'],
    base: 'alpine',
    entrypoint: ['nginx-agent'],
    tools: ['curl', 'nginx-agent'],
    cpuMillis: 4,
    memoryMi: 36,
  },
  component(['metrics-server/metrics-server'], 3, 18, {
    program: 'metrics-server',
    ports: [{ port: 10250, answer: 'ok' }],
    portFlag: '--secure-port',
    log: ['{time} Serving securely on [::]:10250'],
  }),
];
