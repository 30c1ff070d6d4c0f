import { alignTabs } from '../../../../base/table.ts';
import type { SelfSubjectAccessReviewSpec } from '../../../../kube/api/generated/types.ts';
import { joinLines } from '../../../../shell/bytes.ts';
import { flag } from '../../../command-line/flags.ts';
import { completeResources } from '../../completion.ts';
import { policyRuleLines } from '../../describers/role.ts';
import { KubectlError } from '../../errors.ts';
import { ALL_NAMESPACES_FLAGS } from '../../flags.ts';
import { findType } from '../../resources/type-names.ts';
import { defineCommand, type Session } from '../../session.ts';

const RESOURCE_VERBS = [
  'get',
  'list',
  'watch',
  'create',
  'update',
  'patch',
  'delete',
  'deletecollection',
  'use',
  'bind',
  'impersonate',
  '*',
  'approve',
  'sign',
  'escalate',
  'attest',
];
const PATH_VERBS = ['get', 'put', 'post', 'head', 'options', 'delete', 'patch', '*'];
/** RBAC knows them, though no API serves them. */
const UNSERVED_RESOURCES = ['users', 'groups'];

type Warn = (message: string) => void;

interface Scope {
  namespace: string;
  subresource: string;
}

function resourceQuestion(
  session: Session,
  verb: string,
  target: string,
  scope: Scope,
  warn: Warn,
): SelfSubjectAccessReviewSpec {
  const [typed = '', name] = target.split(/\/(.*)/);
  const type = findType(session.types, typed);
  const inGroup = (group: string | undefined): string => (group ? ` in group '${group}'` : '');
  if (!type && typed !== '*') {
    const [resource = '', group] = typed.toLowerCase().split(/\.(.*)/);
    if (!UNSERVED_RESOURCES.includes(typed))
      warn(`the server doesn't have a resource type '${resource}'${inGroup(group)}`);
  }
  if (type && !type.namespaced && scope.namespace)
    warn(`resource '${type.plural}' is not namespace scoped${inGroup(type.group)}`);
  if (!RESOURCE_VERBS.includes(verb)) warn(`verb '${verb}' is not a known verb`);
  return { resourceAttributes: { verb, group: type?.group, resource: type?.plural ?? typed, name, ...scope } };
}

function pathQuestion(verb: string, path: string, { subresource }: Scope, warn: Warn): SelfSubjectAccessReviewSpec {
  if (subresource) throw new KubectlError('--subresource can not be used with NonResourceURL');
  if (!PATH_VERBS.includes(verb)) warn(`verb '${verb}' is not a known verb`);
  return { nonResourceAttributes: { verb, path } };
}

function listRules({ client, io }: Session, namespace: string, noHeaders: boolean): void {
  const { status } = client.create('selfsubjectrulesreviews.authorization.k8s.io', {
    metadata: {},
    spec: { namespace },
  });
  const [header = '', , ...rows] = policyRuleLines([...status.resourceRules, ...status.nonResourceRules]);
  io.out(alignTabs(joinLines(noHeaders ? rows : [header, ...rows])));
}

export const canI = defineCommand({
  name: 'can-i',
  summary: 'Ask whether an action is allowed',
  usage: 'VERB [TYPE | TYPE/NAME | NONRESOURCEURL]',
  examples: [
    ['May I create Pods in every namespace?', 'kubectl auth can-i create pods -A'],
    [
      'May a ServiceAccount list Secrets?',
      'kubectl auth can-i list secrets -n team --as system:serviceaccount:team:robot',
    ],
    ['May a user read logs?', 'kubectl auth can-i get pods --subresource=log --as dev'],
    ['All that a user may do in a namespace', 'kubectl auth can-i --list -n team --as dev'],
  ],
  flags: {
    ...ALL_NAMESPACES_FLAGS,
    list: flag.bool('Print every allowed action.'),
    noHeaders: flag.bool('With --list, leave out the headings.'),
    quiet: flag.bool('Answer by the exit status alone.', { short: 'q' }),
    subresource: flag.string('A part of the resource, such as log or scale.'),
  },
  complete: (access, { args }, word) =>
    args.length === 0 ? RESOURCE_VERBS : completeResources()(access, { args: args.slice(1) }, word),
  run(session, { args, flags }): number {
    const { quiet, allNamespaces, subresource, noHeaders } = flags;
    const [verb = '', target = ''] = args;
    if (flags.list) {
      if (args.length > 0) throw new KubectlError('list option must be specified with no arguments');
      if (quiet || allNamespaces || subresource)
        throw new KubectlError(
          "list option can't be specified with neither quiet, all-namespaces nor subresource options",
        );
      listRules(session, session.namespace, noHeaders);
      return 0;
    }
    if (args.length !== 2) {
      throw new KubectlError(
        "you must specify two arguments: verb resource or verb resource/resourceName.\nSee 'kubectl auth can-i -h' for help and examples.",
      );
    }
    if (noHeaders) throw new KubectlError('--no-headers cannot be set without --list specified');
    const scope = { namespace: allNamespaces ? '' : session.namespace, subresource };
    const warn: Warn = (message) => session.io.err(`Warning: ${message}\n\n`);
    const spec = target.startsWith('/')
      ? pathQuestion(verb, target, scope, warn)
      : resourceQuestion(session, verb, target, scope, warn);
    const { allowed, reason } = session.client.create('selfsubjectaccessreviews.authorization.k8s.io', {
      metadata: {},
      spec,
    }).status;
    const refusal = reason ? `no - ${reason}` : 'no';
    if (!quiet) session.io.out(`${allowed ? 'yes' : refusal}\n`);
    return allowed ? 0 : 1;
  },
});
