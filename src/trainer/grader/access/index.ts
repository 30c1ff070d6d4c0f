import type { Probe } from '../probe.ts';
import { access } from './access.ts';
import { certificate } from './certificate.ts';
import { kubeconfig } from './kubeconfig.ts';
import { nobodyGains } from './nobody-gains.ts';

export const ACCESS_PROBES: readonly Probe[] = [access, nobodyGains, kubeconfig, certificate];
