import { HOUR, MINUTE, SECOND } from '../../../base/clock.ts';
import { Regex } from '../../../base/regex.ts';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { splitSetting } from '../../../machine/config-files.ts';
import { flag } from '../../command-line/flags.ts';
import { print } from '../host-command.ts';
import { CrictlError, define, digestOf, idOf, labelsOf, type Session, sandboxIdOf, shortId } from './session.ts';

const SHARED_FLAGS = {
  name: flag.string('Only those whose name matches this pattern.'),
  namespace: flag.string('Only those whose namespace matches this pattern.'),
  state: flag.string('Only those in this state.', { short: 's' }),
  quiet: flag.bool('Print only the ids.', { short: 'q' }),
  output: flag.notSimulated('string', 'read the table, or use crictl inspect', { short: 'o' }),
};

function ago(milliseconds: number): string {
  if (milliseconds < SECOND) return 'Less than a second ago';
  if (milliseconds < MINUTE) return `${Math.floor(milliseconds / SECOND)} seconds ago`;
  if (milliseconds < 2 * MINUTE) return 'About a minute ago';
  return milliseconds < 2 * HOUR
    ? `${Math.floor(milliseconds / MINUTE)} minutes ago`
    : `${Math.floor(milliseconds / HOUR)} hours ago`;
}

function matches(pattern: string, text = ''): boolean {
  try {
    return new Regex(pattern).test(text);
  } catch {
    throw new CrictlError(`error parsing regexp: ${pattern}`);
  }
}

const stateOf = ({ exitCode }: RuntimeContainer): string => (exitCode === undefined ? 'Running' : 'Exited');

export const ps = define({
  name: 'ps',
  summary: 'List containers',
  flags: {
    ...SHARED_FLAGS,
    all: flag.bool('Also those that have exited.', { short: 'a' }),
    label: flag.stringSlice('Only those with these labels, as KEY=VALUE.'),
    latest: flag.bool('Only the newest, in any state.', { short: 'l' }),
    pod: flag.string('Only those of the Pod with this id.', { short: 'p' }),
  },
  run(session, { flags }): void {
    const state = flags.state.toLowerCase() || (flags.all || flags.latest ? '' : 'running');
    const chosen = session
      .containers()
      .filter((each) => stateOf(each).toLowerCase().startsWith(state) && sandboxIdOf(each.pod).startsWith(flags.pod))
      .filter(({ name, pod }) => matches(flags.name, name) && matches(flags.namespace, pod.metadata.namespace))
      .filter((each) => flags.label.map(splitSetting).every(([key, value]) => labelsOf(each)[key] === value))
      .slice(0, flags.latest ? 1 : undefined);
    const rows = chosen.map((each) => {
      const { image, startedAt, name, attempt, pod } = each;
      const ids = [idOf(each), digestOf(image)].map(shortId);
      return [
        ...ids,
        ago(session.io.now() - startedAt),
        stateOf(each),
        name,
        attempt,
        shortId(sandboxIdOf(pod)),
        pod.metadata.name,
        pod.metadata.namespace ?? '',
      ];
    });
    if (flags.quiet) print(session.io, chosen.map(idOf));
    else
      session.printTable([
        ['CONTAINER', 'IMAGE', 'CREATED', 'STATE', 'NAME', 'ATTEMPT', 'POD ID', 'POD', 'NAMESPACE'],
        ...rows,
      ]);
  },
});

export const pods = define({
  name: 'pods',
  summary: 'List Pods',
  flags: SHARED_FLAGS,
  run(session, { flags }): void {
    const oldest = new Map(session.containers().map((each) => [sandboxIdOf(each.pod), each]));
    const chosen = [...oldest]
      .map(([id, { pod, startedAt }]) => ({
        id,
        startedAt,
        ...pod.metadata,
        state: /Succeeded|Failed/.test(pod.status.phase ?? '') ? 'NotReady' : 'Ready',
      }))
      .filter(({ name, namespace }) => matches(flags.name, name) && matches(flags.namespace, namespace))
      .filter(({ state }) => state.toLowerCase().startsWith(flags.state.toLowerCase()));
    const rows = chosen.map(({ id, startedAt, state, name, namespace = '' }) => [
      shortId(id),
      ago(session.io.now() - startedAt),
      state,
      name,
      namespace,
      0,
      '(default)',
    ]);
    if (flags.quiet)
      print(
        session.io,
        chosen.map(({ id }) => id),
      );
    else session.printTable([['POD ID', 'CREATED', 'STATE', 'NAME', 'NAMESPACE', 'ATTEMPT', 'RUNTIME'], ...rows]);
  },
});

function imageRow(image: string): string[] {
  const [, name = '', tag = 'latest'] = /^(.*?)(?::([^:/]+))?$/.exec(image) ?? [];
  const registry = /^[^/]*[.:][^/]*\//.test(name) ? '' : `docker.io/${name.includes('/') ? '' : 'library/'}`;
  return [registry + name, tag, shortId(digestOf(image))];
}

export const images = define({
  name: 'images',
  aliases: ['image', 'img'],
  summary: "List the images of this node's containers",
  run(session: Session): void {
    const used = new Set(session.containers().map(({ image }) => image));
    session.printTable([['IMAGE', 'TAG', 'IMAGE ID'], ...[...used].map(imageRow).sort()]);
  },
});
