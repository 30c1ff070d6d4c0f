import { groupedBy } from '../../../../base/groups.ts';
import { deepEqual } from '../../../../base/json.ts';
import { counted } from '../../../../base/text.ts';
import type { Namespace, Pod, PodSpec } from '../../../api/generated/types.ts';
import { everyContainer, podTemplateOf } from '../../../api/pods.ts';
import { type AdmissionPlugin, type Call, Denial } from '../../call.ts';
import { POD_SPEC_PATHS } from '../../pod-spec-place.ts';
import { refuseInvalid } from '../../validation/field-path.ts';
import { type Policy, policyOf, validatePolicyLabels, violationsOf } from './policy.ts';

function verdictOn(spec: PodSpec, { store, namespace = '' }: Call, mode: 'enforce' | 'warn'): string | undefined {
  const policy = policyOf(store.get('namespaces', { name: namespace }), mode);
  const found = violationsOf(spec, policy).map(({ reason, detail }) => `${reason} (${detail})`);
  return found.length > 0 ? `PodSecurity "${policy.name}": ${found.join(', ')}` : undefined;
}

function warnAbout(spec: PodSpec, call: Call): void {
  const verdict = verdictOn(spec, call, 'warn');
  if (verdict) call.warn(`would violate ${verdict}`);
}

const imagesOf = ({ spec }: Pod): unknown => everyContainer(spec).map(({ image }) => image);

const pods: AdmissionPlugin<Pod> = {
  resources: ['pods', 'pods/ephemeralcontainers'],
  operations: ['create', 'update'],
  validate({ object, old, call }): void {
    if (old && deepEqual(imagesOf(object), imagesOf(old))) return;
    const verdict = verdictOn(object.spec, call, 'enforce');
    if (verdict) throw new Denial(`violates ${verdict}`);
    warnAbout(object.spec, call);
  },
};

/** A workload is only warned about: it is its Pods that are refused. */
const workloads: AdmissionPlugin = {
  resources: [...POD_SPEC_PATHS.keys()].filter((resource) => resource !== 'pods'),
  operations: ['create', 'update'],
  validate({ object, call }): void {
    const spec = podTemplateOf(object)?.spec;
    if (spec) warnAbout(spec, call);
  },
};

/** One line for each set of reasons, naming the first Pod that has them. */
function existingViolations(existing: readonly Pod[], policy: Policy): string[] {
  const reasonsOf = ({ spec }: Pod): string =>
    violationsOf(spec, policy)
      .map(({ reason }) => reason)
      .join(', ');
  const lines = [...groupedBy(existing, reasonsOf)].flatMap(([reasons, [first, ...others]]) => {
    const more = others.length > 0 ? ` (and ${counted(others.length, 'other pod')})` : '';
    return reasons ? `${first?.metadata.name}${more}: ${reasons}` : [];
  });
  return lines.sort();
}

const namespaces: AdmissionPlugin<Namespace> = {
  resources: ['namespaces'],
  operations: ['create', 'update'],
  validate({ object, old, call }): void {
    const { name } = object.metadata;
    refuseInvalid(call.type, name, (at) => validatePolicyLabels(object, at.child('metadata.labels')));
    const [policy, before] = [policyOf(object, 'enforce'), policyOf(old, 'enforce')];
    if (policy.name === before.name || policy.strictness < before.strictness) return;
    const lines = existingViolations(call.store.list('pods', name), policy);
    if (lines.length > 0)
      call.warn(`existing pods in namespace "${name}" violate the new PodSecurity enforce level "${policy.name}"`);
    for (const line of lines) call.warn(line);
  },
};

export const POD_SECURITY_PLUGINS: AdmissionPlugin[] = [pods, workloads, namespaces];
