// A rule may admit Pods or namespaces that do not exist yet, and is no less open for that.
import { type Labels, matchesRequirement, type Requirement, requirementsOf } from '../../../base/labels.ts';
import type { LabelSelector } from '../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';

/** One requirement for each way in which a label could meet this one. A label that must be absent has none. */
function alternativesOf(requirement: Requirement): Requirement[] {
  const { key, operator, values = [] } = requirement;
  if (operator === 'Exists') return [requirement];
  return operator === '=' || operator === 'In' ? values.map((value) => ({ key, operator, values: [value] })) : [];
}

function labelsMeeting(requirements: readonly Requirement[]): Labels {
  return Object.fromEntries(requirements.map(({ key, values }) => [key, values?.[0] ?? 'any']));
}

/** For each label that a selector asks for and none of the objects has, the labels of one that it would select. */
export function awaitedLabels(selector: LabelSelector, objects: readonly KubeObject[]): Labels[] {
  const choices = requirementsOf(selector).map(alternativesOf);
  const firsts = choices.flatMap((alternatives) => alternatives.slice(0, 1));
  return choices
    .flat()
    .filter((choice) => !objects.some(({ metadata }) => matchesRequirement(choice, metadata.labels)))
    .map((choice) => labelsMeeting([...firsts, choice]));
}
