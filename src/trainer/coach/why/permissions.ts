import { difference } from 'es-toolkit';
import { allBindings, type Binding, roleOf, subjectName } from '../../../kube/api/access/grants.ts';
import type { PolicyRule } from '../../../kube/api/generated/types.ts';
import { BUILT_IN_TYPES } from '../../../kube/api/resource-types.ts';
import { firstLines, listed } from '../../wording.ts';
import type { WorldView } from '../tool.ts';
import { indented } from './subject.ts';

const MOST_RULES = 6;

function ruleText({ verbs, resources, nonResourceURLs = [], apiGroups, resourceNames }: PolicyRule): string {
  const groups = apiGroups?.map((group) => group || 'the core group');
  const named = resourceNames ? ` named ${listed(resourceNames, 'or')}` : '';
  return `✓ ${listed(verbs)} on ${listed(resources ?? nonResourceURLs)}${named}${groups ? ` (${listed(groups)})` : ''}`;
}

/** A RoleBinding gives nothing outside its namespace, whatever its role lists. */
function ruleTexts(rule: PolicyRule, namespace: string | undefined): string[] {
  const { resources = [], apiGroups = [] } = rule;
  const isOutside = (resource: string): boolean =>
    BUILT_IN_TYPES.some(
      ({ plural, group, namespaced }) => plural === resource && apiGroups.includes(group) && !namespaced,
    );
  const outside = namespace ? resources.filter(isOutside) : [];
  if (outside.length === 0) return [ruleText(rule)];
  const inside = difference(resources, outside);
  const refusal = `✗ nothing on ${listed(outside)}, which only a ClusterRoleBinding can give`;
  return inside.length > 0 ? [ruleText({ ...rule, resources: inside }), refusal] : [refusal];
}

function bindingStory(binding: Binding, { view }: WorldView): string[] {
  const { kind, metadata, roleRef, subjects = [] } = binding;
  const who = listed(subjects.map((subject) => `${subject.kind} ${subjectName(subject, binding)}`));
  const where = metadata.namespace ? `in namespace ${metadata.namespace}` : 'in the whole cluster';
  const rules = roleOf(view, roleRef, metadata.namespace)?.rules?.flatMap((rule) =>
    ruleTexts(rule, metadata.namespace),
  ) ?? ['✗ That role is missing, or has no rules.'];
  const shown = firstLines(rules, MOST_RULES);
  return [`${kind} ${metadata.name} gives ${roleRef.kind} ${roleRef.name} to ${who}, ${where}:`, ...indented(shown)];
}

/** Who may do what, by the bindings that did not come with the cluster. */
export function permissionStories(world: WorldView): string[][] {
  const { view } = world;
  const born = view.get('namespaces', { name: 'kube-system' })?.metadata.creationTimestamp;
  return allBindings(view)
    .filter(({ metadata }) => metadata.creationTimestamp !== born)
    .map((binding) => bindingStory(binding, world));
}
