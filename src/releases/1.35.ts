import type { ReleaseNotes } from './notes.ts';

export const V1_35 = {
  version: 'v1.35.5',
  companions: { etcd: '3.6.6-0', coredns: 'v1.13.1', pause: '3.10.1', kustomize: 'v5.7.1' },
  differences: {},
} as const satisfies ReleaseNotes;
