import type { Ingress } from '../../../api/generated/types.ts';

const PREFIX = 'nginx.ingress.kubernetes.io/';

export const SIMULATED_ANNOTATIONS = ['rewrite-target', 'use-regex', 'ssl-redirect', 'force-ssl-redirect'] as const;

export function annotation({ metadata }: Ingress, name: (typeof SIMULATED_ANNOTATIONS)[number]): string | undefined {
  return metadata.annotations?.[PREFIX + name];
}

export function unsimulatedAnnotations({ metadata }: Ingress): string[] {
  const simulated = SIMULATED_ANNOTATIONS.map((name) => PREFIX + name);
  return Object.keys(metadata.annotations ?? {}).filter((key) => key.startsWith(PREFIX) && !simulated.includes(key));
}
