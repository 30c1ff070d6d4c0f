// What is allowed in a Pod, but is probably a mistake.
import { getKey } from '../../../../base/json.ts';
import { dnsLabelProblems, labelValueProblems } from '../../../../base/names.ts';
import { milliOf } from '../../../../base/quantity.ts';
import type { Container, NodeSelectorTerm, PodSpec, PodTemplateSpec } from '../../../api/generated/types.ts';

const DEPRECATED_NODE_LABELS: Record<string, string> = {
  'beta.kubernetes.io/arch': 'deprecated since v1.14; use "kubernetes.io/arch" instead',
  'beta.kubernetes.io/os': 'deprecated since v1.14; use "kubernetes.io/os" instead',
  'failure-domain.beta.kubernetes.io/region': 'deprecated since v1.17; use "topology.kubernetes.io/region" instead',
  'failure-domain.beta.kubernetes.io/zone': 'deprecated since v1.17; use "topology.kubernetes.io/zone" instead',
  'beta.kubernetes.io/instance-type': 'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead',
  'node-role.kubernetes.io/master': 'use "node-role.kubernetes.io/control-plane" instead',
};
const NO_SELECTOR = 'a null labelSelector results in matching no pod';

function* termWarnings({ matchExpressions = [] }: NodeSelectorTerm, path: string): Generator<string> {
  for (const [index, { key }] of matchExpressions.entries()) {
    const advice = getKey(DEPRECATED_NODE_LABELS, key);
    if (advice) yield `${path}.matchExpressions[${index}].key: ${key} is ${advice}`;
  }
}

/** A required term is refused for these. */
function* valueWarnings({ matchExpressions = [] }: NodeSelectorTerm, path: string): Generator<string> {
  for (const [index, { values = [] }] of matchExpressions.entries()) {
    for (const [place, value] of values.entries()) {
      const subject = `${path}.matchExpressions[${index}].values[${place}]: ${value}`;
      yield* labelValueProblems(value).map((problem) => `${subject} is invalid, ${problem}`);
    }
  }
}

function* nodeLabelWarnings({
  nodeSelector = {},
  affinity,
  topologySpreadConstraints = [],
}: PodSpec): Generator<string> {
  for (const key of Object.keys(nodeSelector)) {
    const advice = getKey(DEPRECATED_NODE_LABELS, key);
    if (advice) yield `spec.nodeSelector[${key}]: ${advice}`;
  }
  const required = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [];
  const preferred = affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [];
  const path = 'spec.affinity.nodeAffinity';
  for (const [index, term] of required.entries()) {
    yield* termWarnings(term, `${path}.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[${index}]`);
  }
  for (const [index, { preference }] of preferred.entries()) {
    const place = `${path}.preferredDuringSchedulingIgnoredDuringExecution[${index}].preference`;
    yield* termWarnings(preference, place);
    yield* valueWarnings(preference, place);
  }
  for (const [index, { topologyKey, labelSelector }] of topologySpreadConstraints.entries()) {
    const advice = getKey(DEPRECATED_NODE_LABELS, topologyKey);
    if (advice) yield `spec.topologySpreadConstraints[${index}].topologyKey: ${topologyKey} is ${advice}`;
    if (!labelSelector) yield `spec.topologySpreadConstraints[${index}].labelSelector: ${NO_SELECTOR}`;
  }
}

function* podAffinityWarnings({ affinity }: PodSpec): Generator<string> {
  for (const field of ['podAffinity', 'podAntiAffinity'] as const) {
    const path = `spec.affinity.${field}`;
    for (const [index, term] of affinity?.[field]?.requiredDuringSchedulingIgnoredDuringExecution?.entries() ?? []) {
      if (term.labelSelector) continue;
      yield `${path}.requiredDuringSchedulingIgnoredDuringExecution[${index}].labelSelector: ${NO_SELECTOR}`;
    }
    for (const [index, term] of affinity?.[field]?.preferredDuringSchedulingIgnoredDuringExecution?.entries() ?? []) {
      if (term.podAffinityTerm.labelSelector) continue;
      yield `${path}.preferredDuringSchedulingIgnoredDuringExecution[${index}].podAffinityTerm.labelSelector: ${NO_SELECTOR}`;
    }
  }
}

function* specWarnings({ volumes = [], hostAliases = [], imagePullSecrets = [] }: PodSpec): Generator<string> {
  for (const [index, { gitRepo }] of volumes.entries()) {
    if (gitRepo) yield `spec.volumes[${index}].gitRepo: deprecated in v1.11, and disabled by default in v1.33+`;
  }
  for (const [index, { ip }] of hostAliases.entries()) {
    if (hostAliases.findIndex((other) => other.ip === ip) < index)
      yield `spec.hostAliases[${index}].ip: duplicate ip "${ip}"`;
  }
  for (const [index, { name = '' }] of imagePullSecrets.entries()) {
    const path = `spec.imagePullSecrets[${index}].name`;
    if (!name) yield `${path}: invalid empty name ""`;
    else if (imagePullSecrets.findIndex((other) => other.name === name) < index)
      yield `${path}: duplicate name "${name}"`;
  }
}

function annotationWarnings(annotations: Record<string, string> = {}): string[] {
  const old = Object.keys(annotations).filter((key) =>
    key.startsWith('container.apparmor.security.beta.kubernetes.io/'),
  );
  return old.map(
    (key) => `metadata.annotations[${key}]: deprecated since v1.30; use the "appArmorProfile" field instead`,
  );
}

function* containerWarnings({ resources, env = [] }: Container, path: string): Generator<string> {
  for (const resource of ['memory', 'ephemeral-storage']) {
    for (const bound of ['limits', 'requests'] as const) {
      const amount = resources?.[bound]?.[resource];
      if (amount === undefined || milliOf(amount) % 1000 === 0) continue;
      yield `${path}.resources.${bound}[${resource}]: fractional byte value "${amount}" is invalid, must be an integer`;
    }
  }
  const seen = new Set<string>();
  for (const [index, { name, value }] of env.entries()) {
    if (seen.has(name) && !value?.includes(`$(${name})`)) {
      yield `${path}.env[${index}]: hides previous definition of "${name}", which may be dropped when using apply`;
    }
    seen.add(name);
  }
}

function* portWarnings(containers: [Container, string][]): Generator<string> {
  const ports = containers.flatMap(([{ ports: own = [] }, path]) =>
    own.map((port, index) => ({ ...port, path: `${path}.ports[${index}]` })),
  );
  for (const [index, port] of ports.entries()) {
    for (const other of ports.slice(0, index)) {
      const isSame = (['containerPort', 'protocol', 'hostIP', 'hostPort'] as const).every(
        (key) => port[key] === other[key],
      );
      if (isSame) yield `${port.path}: duplicate port definition with ${other.path}`;
    }
    const namesake = ports.slice(0, index).find(({ name }) => name && name === port.name);
    if (namesake) {
      yield `${port.path}: duplicate port name "${port.name}" with ${namesake.path}, services and probes that select ports by name will use ${namesake.path}`;
    }
  }
}

/** @param prefix The path of the template in its object, such as `spec.template.`. */
export function podSpecWarnings({ metadata, spec }: PodTemplateSpec, prefix = ''): string[] {
  const containers = (['initContainers', 'containers'] as const).flatMap((field) =>
    (spec[field] ?? []).map((container, index): [Container, string] => [container, `${prefix}spec.${field}[${index}]`]),
  );
  const prefixed = (warnings: Iterable<string>): string[] => [...warnings].map((warning) => prefix + warning);
  return [
    ...prefixed(nodeLabelWarnings(spec)),
    ...prefixed(specWarnings(spec)),
    ...prefixed(annotationWarnings(metadata?.annotations)),
    ...containers.flatMap(([container, path]) => [...containerWarnings(container, path)]),
    ...portWarnings(containers),
    ...prefixed(podAffinityWarnings(spec)),
  ];
}

/** A name with dots, or a long one, is allowed, but makes for odd host names. */
export function hostnameWarnings(name: string, use: string): string[] {
  const problems = dnsLabelProblems(name);
  if (problems.length === 0) return [];
  const advice = `which can result in surprising behavior; a DNS label is recommended: [${problems.join(' ')}]`;
  return [`metadata.name: this is used in ${use}, ${advice}`];
}

/** For a kind whose Pods are named after it. */
export function ownerNameWarnings(name: string, isNew: boolean): string[] {
  return isNew ? hostnameWarnings(name, 'Pod names and hostnames') : [];
}
