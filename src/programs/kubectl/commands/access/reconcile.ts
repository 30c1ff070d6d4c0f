import { deepEqual } from '../../../../base/json.ts';
import { actionsBeyond, RBAC_GROUP, ruleOf } from '../../../../kube/api/access/rules.ts';
import type { PolicyRule, RoleRef, Subject } from '../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { DRY_RUN_FLAGS, dryRunOf, FILE_FLAGS, PRINT_FLAGS } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { readManifests } from '../../resources/manifests.ts';
import { createObject, type Resource, targetOf } from '../../resources/resource.ts';
import { visitEach } from '../../resources/select.ts';
import { requireFiles } from '../../resources/sources.ts';
import { defineCommand, type Session } from '../../session.ts';

type RbacObject = KubeObject & { rules?: PolicyRule[]; subjects?: Subject[]; roleRef?: RoleRef };

interface Removals {
  removeExtraPermissions: boolean;
  removeExtraSubjects: boolean;
}

interface Plan {
  operation: 'create' | 'update' | 'recreate' | undefined;
  object: RbacObject;
  /** Lines under each heading. */
  changes: Record<string, string[]>;
}

function ruleText({ verbs, apiGroups, resources, resourceNames, nonResourceURLs }: PolicyRule): string {
  const lists = {
    Verbs: verbs,
    APIGroups: apiGroups,
    Resources: resources,
    ResourceNames: resourceNames,
    NonResourceURLs: nonResourceURLs,
  };
  return `{${Object.entries(lists)
    .map(([name, list = []]) => `${name}:[${list.join(' ')}]`)
    .join(' ')}}`;
}

function subjectText({ kind, name, namespace = '' }: Subject): string {
  return `{Kind:${kind} APIGroup:${kind === 'ServiceAccount' ? '' : RBAC_GROUP} Name:${name} Namespace:${namespace}}`;
}

const subjectsBeyond = (held: readonly Subject[], wanted: readonly Subject[]): Subject[] =>
  wanted.filter((subject) => !held.some((other) => subjectText(other) === subjectText(subject)));

function planFor(wanted: RbacObject, existing: RbacObject | undefined, removals: Removals): Plan {
  if (!existing) {
    const changes = {
      'missing subjects added': (wanted.subjects ?? []).map(subjectText),
      'missing rules added': (wanted.rules ?? []).map(ruleText),
    };
    return { operation: 'create', object: wanted, changes };
  }
  const { rules = [], subjects = [], roleRef, metadata } = existing;
  if (roleRef?.kind !== wanted.roleRef?.kind || roleRef?.name !== wanted.roleRef?.name)
    return { operation: 'recreate', object: wanted, changes: {} };
  const missingRules = actionsBeyond(rules, wanted.rules ?? []).map(ruleOf);
  const extraRules = removals.removeExtraPermissions ? actionsBeyond(wanted.rules ?? [], rules).map(ruleOf) : [];
  const missingSubjects = subjectsBeyond(subjects, wanted.subjects ?? []);
  const extraSubjects = removals.removeExtraSubjects ? subjectsBeyond(wanted.subjects ?? [], subjects) : [];
  const object = { ...existing, metadata: { ...metadata } };
  for (const key of ['labels', 'annotations'] as const) {
    if (wanted.metadata[key]) object.metadata[key] = { ...wanted.metadata[key], ...metadata[key] };
  }
  if (missingRules.length > 0) object.rules = [...rules, ...missingRules];
  if (extraRules.length > 0) object.rules = wanted.rules;
  if (missingSubjects.length > 0) object.subjects = [...subjects, ...missingSubjects];
  if (extraSubjects.length > 0) object.subjects = wanted.subjects;
  const changes = {
    'missing subjects added': missingSubjects.map(subjectText),
    'extra subjects removed': extraSubjects.map(subjectText),
    'missing rules added': missingRules.map(ruleText),
    'extra rules removed': extraRules.map(ruleText),
  };
  return { operation: deepEqual(object, existing) ? undefined : 'update', object, changes };
}

function carryOut(session: Session, resource: Resource, { operation, object }: Plan): KubeObject {
  const { client } = session;
  if (operation === undefined) return object;
  if (operation === 'update') return client.send({ verb: 'update', ...targetOf(resource), body: object });
  if (operation === 'recreate') client.send({ verb: 'delete', ...targetOf(resource) });
  const { namespace: name } = resource;
  if (name && !client.find('namespaces', { name })) client.create('namespaces', { metadata: { name } });
  return createObject(session, resource, object);
}

function changeText({ operation, changes }: Plan): string {
  if (!operation) return '';
  const sections = Object.entries(changes).filter(([, lines]) => lines.length > 0);
  const lines = sections.flatMap(([heading, items]) => [`${heading}:`, ...items.map((item) => `\t${item}`)]);
  return [`reconciliation required ${operation}`, ...lines].map((line) => `\t${line}\n`).join('');
}

export const reconcile = defineCommand({
  name: 'reconcile',
  summary: 'Bring roles and bindings in line with a file',
  usage: '-f FILENAME',
  examples: [
    ['Add what is missing, and recreate a binding whose role has changed', 'kubectl auth reconcile -f rbac.yaml'],
  ],
  flags: {
    ...PRINT_FLAGS,
    ...DRY_RUN_FLAGS,
    ...FILE_FLAGS,
    removeExtraPermissions: flag.bool('Take away rules that the file does not have.'),
    removeExtraSubjects: flag.bool('Take away subjects that the file does not have.'),
  },
  async run(session, { args, flags }): Promise<void> {
    requireFiles(flags);
    if (args.length > 0) throw new KubectlError('no arguments are allowed');
    const dryRun = dryRunOf(session, flags);
    if (dryRun === 'server') throw new KubectlError('--dry-run=server is not supported, use --dry-run=client');
    const report = createReport(session, flags, dryRun);
    await visitEach(await readManifests(session, flags), (resource) => {
      if (resource.type.group !== RBAC_GROUP) return;
      const plan = planFor(resource.object, session.client.find(resource.type.key, resource), flags);
      report(dryRun === 'none' ? carryOut(session, resource, plan) : plan.object, 'reconciled');
      session.io.err(changeText(plan));
    });
  },
});
