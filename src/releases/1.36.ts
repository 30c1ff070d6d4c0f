import type { ReleaseNotes } from './notes.ts';

export const V1_36 = {
  version: 'v1.36.5',
  companions: { etcd: '3.6.8-0', coredns: 'v1.14.2', pause: '3.10.2', kustomize: 'v5.8.1' },
  differences: {},
} as const satisfies ReleaseNotes;
