import type { Probe } from '../probe.ts';
import { access } from './access.ts';
import { certificate } from './certificate.ts';
import { kubeconfig } from './kubeconfig.ts';

export const ACCESS_PROBES: readonly Probe[] = [access, kubeconfig, certificate];
