import { dnsLabelProblems, labelValueProblems, qualifiedNameProblems } from '../../../../base/names.ts';
import type {
  Affinity,
  NodeAffinity,
  PodAffinity,
  PodAffinityTerm,
  Toleration,
  TopologySpreadConstraint,
} from '../../../api/generated/types.ts';
import type { FieldPath } from '../field-path.ts';
import { validateLabelSelector, validateNodeSelector, validateNodeSelectorTerm } from '../selectors.ts';

export const TAINT_EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];
export const PREEMPTION_POLICIES = ['PreemptLowerPriority', 'Never'];
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

export function validateToleration(
  { key, operator, value, effect, tolerationSeconds }: Toleration,
  at: FieldPath,
): void {
  const operatorPath = at.child('operator');
  at.child('key').follows(qualifiedNameProblems, key);
  if (!key && operator !== 'Exists') {
    const detail = 'operator must be Exists when `key` is empty, which means "match all values and all keys"';
    operatorPath.invalid(operator ?? '', detail);
  }
  if (tolerationSeconds !== undefined && effect !== 'NoExecute') {
    at.child('effect').invalid(effect ?? '', "effect must be 'NoExecute' when `tolerationSeconds` is set");
  }
  // Kubernetes reports a bad value under the operator's path.
  if (!operator || operator === 'Equal') {
    const problems = labelValueProblems(value ?? '');
    if (problems.length > 0) operatorPath.invalid(value, problems.join(';'));
  } else if (operator === 'Exists' && value) {
    operatorPath.invalid(value, "value must be empty when `operator` is 'Exists'");
  }
  operatorPath.oneOf(operator, ['Equal', 'Exists']);
  at.child('effect').oneOf(effect, TAINT_EFFECTS);
}

function validateWeight(weight: number, at: FieldPath): void {
  if (weight < 1 || weight > 100) at.child('weight').invalid(weight, 'must be in the range 1-100');
}

function validateNodeAffinity(affinity: NodeAffinity, at: FieldPath): void {
  if (affinity[REQUIRED]) validateNodeSelector(affinity[REQUIRED], at.child(REQUIRED));
  at.child(PREFERRED).each(affinity[PREFERRED], ({ weight, preference }, place) => {
    validateWeight(weight, place);
    validateNodeSelectorTerm(preference, place.child('preference'), 'preferred');
  });
}

function validateLabelKeys(keys: string[] | undefined, hasSelector: boolean, at: FieldPath): void {
  if (keys && !hasSelector) at.forbidden('must not be specified when labelSelector is not set');
  else at.eachFollows(qualifiedNameProblems, keys);
}

function validatePodAffinityTerm(term: PodAffinityTerm, at: FieldPath): void {
  validateLabelSelector(term.labelSelector, at.child('labelSelector'));
  validateLabelSelector(term.namespaceSelector, at.child('namespaceSelector'));
  for (const name of term.namespaces ?? []) at.child('namespace').follows(dnsLabelProblems, name);
  for (const field of ['matchLabelKeys', 'mismatchLabelKeys'] as const) {
    validateLabelKeys(term[field], term.labelSelector !== undefined, at.child(field));
  }
  if (!term.topologyKey) at.child('topologyKey').required('can not be empty');
  at.child('topologyKey').follows(qualifiedNameProblems, term.topologyKey);
}

function validatePodAffinity(affinity: PodAffinity, at: FieldPath): void {
  at.child(REQUIRED).each(affinity[REQUIRED], validatePodAffinityTerm);
  at.child(PREFERRED).each(affinity[PREFERRED], ({ weight, podAffinityTerm }, place) => {
    validateWeight(weight, place);
    validatePodAffinityTerm(podAffinityTerm, place.child('podAffinityTerm'));
  });
}

export function validateAffinity({ nodeAffinity, podAffinity, podAntiAffinity }: Affinity, at: FieldPath): void {
  if (nodeAffinity) validateNodeAffinity(nodeAffinity, at.child('nodeAffinity'));
  if (podAffinity) validatePodAffinity(podAffinity, at.child('podAffinity'));
  if (podAntiAffinity) validatePodAffinity(podAntiAffinity, at.child('podAntiAffinity'));
}

export function validateSpread(constraints: TopologySpreadConstraint[], at: FieldPath): void {
  at.each(constraints, (constraint, place, index) => {
    const { maxSkew, topologyKey, whenUnsatisfiable, minDomains, labelSelector } = constraint;
    if (maxSkew <= 0) place.child('maxSkew').invalid(maxSkew, 'must be greater than zero');
    if (!topologyKey) place.child('topologyKey').required('can not be empty');
    place.child('whenUnsatisfiable').oneOf(whenUnsatisfiable, ['DoNotSchedule', 'ScheduleAnyway']);
    const isRepeated = constraints
      .slice(index + 1)
      .some((other) => other.topologyKey === topologyKey && other.whenUnsatisfiable === whenUnsatisfiable);
    if (isRepeated) place.child('{topologyKey, whenUnsatisfiable}').duplicate(`{${topologyKey}, ${whenUnsatisfiable}}`);
    if (minDomains !== undefined) {
      if (minDomains <= 0) place.child('minDomains').invalid(minDomains, 'must be greater than zero');
      if (whenUnsatisfiable !== 'DoNotSchedule') {
        const detail = `can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${whenUnsatisfiable}`;
        place.child('minDomains').invalid(minDomains, detail);
      }
    }
    for (const policy of ['nodeAffinityPolicy', 'nodeTaintsPolicy'] as const) {
      place.child(policy).oneOf(constraint[policy], ['Honor', 'Ignore']);
    }
    validateLabelKeys(constraint.matchLabelKeys, labelSelector !== undefined, place.child('matchLabelKeys'));
    validateLabelSelector(labelSelector, place.child('labelSelector'));
  });
}
