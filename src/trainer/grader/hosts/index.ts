import type { Probe } from '../probe.ts';
import { clusterCertificate } from './cluster-certificate.ts';
import { component } from './component.ts';
import { etcd } from './etcd.ts';
import { fileState } from './file-state.ts';
import { joinToken } from './join-token.ts';
import { kernel } from './kernel.ts';
import { nodeReady } from './node-ready.ts';
import { installedPackage } from './package.ts';
import { runtime } from './runtime.ts';
import { snapshot } from './snapshot.ts';
import { unit } from './unit.ts';

export const HOST_PROBES: readonly Probe[] = [
  nodeReady,
  unit,
  installedPackage,
  kernel,
  runtime,
  component,
  clusterCertificate,
  joinToken,
  etcd,
  snapshot,
  fileState,
];
