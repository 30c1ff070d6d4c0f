import type { ReleaseNotes } from './notes.ts';

export const V1_37 = {
  version: 'v1.37.3',
  companions: { etcd: '3.7.0-0', coredns: 'v1.14.6', pause: '3.10.2', kustomize: 'v5.8.1' },
  differences: {},
} as const satisfies ReleaseNotes;
