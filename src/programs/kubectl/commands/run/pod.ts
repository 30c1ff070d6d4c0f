import { cut } from '../../../../base/text.ts';
import type { Container, EnvVar, Pod, Service } from '../../../../kube/api/generated/types.ts';
import type { Draft } from '../../../../kube/api/objects.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { OVERRIDE_FLAGS, parseLabels, withOverrides } from '../../overrides.ts';
import type { Session } from '../../session.ts';
import { parsePortNumber } from '../generate/values.ts';

const RESTART_POLICIES = ['Always', 'OnFailure', 'Never'] as const;
const PULL_POLICIES = ['Always', 'IfNotPresent', 'Never'] as const;

export const POD_FLAGS = {
  image: flag.string('The image to run.', { required: true }),
  imagePullPolicy: flag.string('When to pull it: Always, IfNotPresent or Never.', { values: PULL_POLICIES }),
  command: flag.bool("Take the words after -- for the container's command, not for its arguments."),
  env: flag.stringArray('A variable, as NAME=value. May be repeated.'),
  port: flag.string('The port that the container listens on.'),
  labels: flag.string('Labels in place of run=NAME, as a=1,b=2.', { short: 'l' }),
  annotations: flag.stringArray('An annotation, as key=value. May be repeated.'),
  restart: flag.string('When to restart the container: Always, OnFailure or Never.', {
    default: 'Always',
    values: RESTART_POLICIES,
  }),
  privileged: flag.bool('Give the container all the powers of its node.'),
  stdin: flag.bool("Keep the container's input open, and attach to it.", { short: 'i' }),
  tty: flag.bool('Give the container a terminal.', { short: 't' }),
  leaveStdinOpen: flag.bool('Keep the input open after the first attach has ended.'),
  ...OVERRIDE_FLAGS,
};

type PodFlags = FlagValues<typeof POD_FLAGS>;
type Typed<T extends Pod | Service> = Draft<T> & Pick<T, 'apiVersion' | 'kind'>;

function splitPair(pair: string, complaint: string): [string, string] {
  const [key, value] = cut(pair, '=');
  if (!key || value === undefined) throw new KubectlError(`${complaint}: ${pair}`);
  return [key, value];
}

function parseVariable(pair: string): EnvVar {
  const [name, value] = splitPair(pair, 'invalid env');
  if (!/^[-._a-z][-.\w]*$/i.test(name)) throw new KubectlError(`invalid env: ${pair}`);
  return { name, value };
}

export function refusal(session: Session, message: string): KubectlError {
  return session.release.has('runWithoutGenerators') ? new KubectlError(message) : session.usageError(message);
}

function wrongPolicy(session: Session, what: string, given: string, valid: readonly string[]): KubectlError {
  const choices = session.release.has('runListsPolicies') ? `, valid values are: ${valid.join(', ')}` : '';
  return refusal(session, `invalid ${what} policy: ${given}${choices}`);
}

function containerOf(session: Session, name: string, words: readonly string[], flags: PodFlags): Container {
  const imagePullPolicy = PULL_POLICIES.find((each) => each === flags.imagePullPolicy);
  if (flags.imagePullPolicy && !imagePullPolicy)
    throw wrongPolicy(session, 'image pull', flags.imagePullPolicy, PULL_POLICIES);
  return {
    name,
    image: flags.image,
    imagePullPolicy,
    [flags.command ? 'command' : 'args']: words,
    env: flags.env.map(parseVariable),
    ports: flags.port ? [{ containerPort: parsePortNumber(flags.port) }] : [],
    resources: {},
    securityContext: flags.privileged ? { privileged: true } : undefined,
    stdin: flags.stdin,
    stdinOnce: flags.stdin && !flags.leaveStdinOpen,
    tty: flags.tty,
  };
}

export function podOf(session: Session, name: string, words: readonly string[], flags: PodFlags): Typed<Pod> {
  const restartPolicy = RESTART_POLICIES.find(
    (each) => each === (flags.restart || (flags.stdin ? 'OnFailure' : 'Always')),
  );
  if (!restartPolicy) throw wrongPolicy(session, 'restart', flags.restart, RESTART_POLICIES);
  const metadata = {
    name,
    namespace: session.namespaceGiven ? session.namespace : undefined,
    labels: flags.labels ? parseLabels(flags.labels) : { run: name },
    annotations: Object.fromEntries(flags.annotations.map((pair) => splitPair(pair, 'invalid annotation'))),
  };
  const spec = {
    containers: [containerOf(session, name, words, flags)],
    dnsPolicy: 'ClusterFirst' as const,
    restartPolicy,
  };
  return withOverrides<Typed<Pod>>({ apiVersion: 'v1', kind: 'Pod', metadata, spec }, flags);
}

export function serviceOf({ metadata: { name, namespace, labels } }: Typed<Pod>, flags: PodFlags): Typed<Service> {
  const port = parsePortNumber(flags.port);
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name, namespace, labels: flags.labels ? labels : undefined },
    spec: { selector: labels, ports: [{ port, protocol: 'TCP', targetPort: port }] },
  };
}
