import type { ReleaseNotes } from './notes.ts';

/** The release that the recordings and the generated files come from. Code that asks for no difference follows it. */
export const V1_34 = {
  version: 'v1.34.3',
  companions: { etcd: '3.6.5-0', coredns: 'v1.12.1', pause: '3.10.1', kustomize: 'v5.7.1', containerd: '2.1.4' },
  differences: {},
} as const satisfies ReleaseNotes;

/** There to be upgraded from. They have their own packages and images, and behave as 1.34. */
export const BEFORE_1_34 = [
  {
    version: 'v1.31.7',
    companions: { etcd: '3.5.15-0', coredns: 'v1.11.3', pause: '3.10', kustomize: 'v5.4.2', containerd: '2.1.4' },
    differences: {},
  },
  {
    version: 'v1.32.4',
    companions: { etcd: '3.5.16-0', coredns: 'v1.11.3', pause: '3.10', kustomize: 'v5.5.0', containerd: '2.1.4' },
    differences: {},
  },
  {
    version: 'v1.33.5',
    companions: { etcd: '3.5.21-0', coredns: 'v1.12.0', pause: '3.10', kustomize: 'v5.6.0', containerd: '2.1.4' },
    differences: {},
  },
] as const satisfies ReleaseNotes[];
