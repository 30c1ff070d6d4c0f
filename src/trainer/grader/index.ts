import { access } from './access/access.ts';
import { certificate } from './access/certificate.ts';
import { kubeconfig } from './access/kubeconfig.ts';
import { nobodyGains } from './access/nobody-gains.ts';
import { file } from './files/answer-file.ts';
import { document } from './files/document.ts';
import { noFile } from './files/no-file.ts';
import { script } from './files/script.ts';
import { clusterCertificate } from './hosts/cluster-certificate.ts';
import { component } from './hosts/component.ts';
import { etcd } from './hosts/etcd.ts';
import { fileState } from './hosts/file-state.ts';
import { joinToken } from './hosts/join-token.ts';
import { kernel } from './hosts/kernel.ts';
import { nodeReady } from './hosts/node-ready.ts';
import { installedPackage } from './hosts/package.ts';
import { runtime } from './hosts/runtime.ts';
import { snapshot } from './hosts/snapshot.ts';
import { unit } from './hosts/unit.ts';
import { allowed, blocked, connects } from './network/connections.ts';
import { resolves } from './network/resolves.ts';
import { selects } from './network/selects.ts';
import { speaksTls } from './network/speaks-tls.ts';
import { acceptsOnly, reachesOnly } from './network/tightness.ts';
import { absent } from './objects/absent.ts';
import { count } from './objects/count.ts';
import { exists } from './objects/exists.ts';
import { fields } from './objects/fields.ts';
import { label } from './objects/label.ts';
import { unchanged } from './objects/unchanged.ts';
import { kustomized } from './packaging/kustomized.ts';
import { release } from './packaging/release.ts';
import type { Probe } from './probe.ts';
import { routed } from './routing/routed.ts';
import { servesOnly } from './routing/serves-only.ts';
import { apart } from './scheduling/apart.ts';
import { budgetRespected } from './scheduling/budget-respected.ts';
import { cordoned } from './scheduling/cordoned.ts';
import { drained } from './scheduling/drained.ts';
import { evicted } from './scheduling/evicted.ts';
import { follows } from './scheduling/follows.ts';
import { meetsStandard } from './scheduling/meets-standard.ts';
import { nodesUnchanged } from './scheduling/nodes-unchanged.ts';
import { prefers } from './scheduling/prefers.ts';
import { schedulable } from './scheduling/schedulable.ts';
import { scheduled } from './scheduling/scheduled.ts';
import { taint } from './scheduling/taint.ts';
import { tolerates } from './scheduling/tolerates.ts';
import { bound } from './storage/bound.ts';
import { defaultClass } from './storage/default-class.ts';
import { mounts } from './storage/mounts.ts';
import { stored } from './storage/stored.ts';
import { completed } from './workloads/completed.ts';
import { container } from './workloads/container.ts';
import { fires } from './workloads/fires.ts';
import { givesUp } from './workloads/gives-up.ts';
import { healthy } from './workloads/healthy.ts';
import { injected } from './workloads/injected.ts';
import { podSpec } from './workloads/pod-spec.ts';
import { rolledOut } from './workloads/rolled-out.ts';
import { rolls } from './workloads/rolls.ts';
import { running } from './workloads/running.ts';

export const PROBES: readonly Probe[] = [
  exists,
  absent,
  fields,
  label,
  count,
  unchanged,
  running,
  healthy,
  completed,
  podSpec,
  rolledOut,
  rolls,
  givesUp,
  container,
  injected,
  fires,
  taint,
  nodesUnchanged,
  cordoned,
  drained,
  budgetRespected,
  speaksTls,
  tolerates,
  evicted,
  schedulable,
  scheduled,
  prefers,
  follows,
  apart,
  meetsStandard,
  file,
  document,
  noFile,
  script,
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
  bound,
  mounts,
  stored,
  defaultClass,
  access,
  nobodyGains,
  kubeconfig,
  certificate,
  connects,
  allowed,
  blocked,
  acceptsOnly,
  reachesOnly,
  resolves,
  selects,
  routed,
  servesOnly,
  release,
  kustomized,
];
