import { DAY, HOUR, MINUTE, SECOND } from '../../../base/clock.ts';
import { Regex } from '../../../base/regex.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import { fullName } from '../../../kube/kubelet/images/reference.ts';
import { splitSetting } from '../../../machine/config-files.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import { imageIdOf } from './images.ts';
import {
  containerLabels,
  containerSummary,
  sandboxLabels,
  sandboxStateOf,
  sandboxSummary,
  stateOf,
} from './reports.ts';
import { CrictlError, define, idOf, LIST_FLAGS, sandboxIdOf, shownId } from './session.ts';

const SHARED_FLAGS = {
  id: flag.string('Only the one with this id.'),
  label: flag.stringSlice('Only those with these labels, as KEY=VALUE.'),
  last: flag.int('Only this many of the newest, in any state.', { short: 'n' }),
  latest: flag.bool('Only the newest, in any state.', { short: 'l' }),
  name: flag.string('Only those whose name matches this pattern.'),
  namespace: flag.string('Only those whose namespace matches this pattern.'),
  ...LIST_FLAGS,
  state: flag.string('Only those in this state.', { short: 's' }),
};

type SharedFlags = FlagValues<typeof SHARED_FLAGS>;

function ago(milliseconds: number): string {
  const [minutes, hours] = [Math.floor(milliseconds / MINUTE), Math.round(milliseconds / HOUR)];
  const seconds = Math.floor(milliseconds / SECOND);
  if (seconds < 1) return 'Less than a second ago';
  if (minutes < 1) return seconds === 1 ? '1 second ago' : `${seconds} seconds ago`;
  if (minutes < 60) return minutes === 1 ? 'About a minute ago' : `${minutes} minutes ago`;
  if (hours < 48) return hours === 1 ? 'About an hour ago' : `${hours} hours ago`;
  return `${Math.floor(milliseconds / DAY)} days ago`;
}

function matches(pattern: string, text = ''): boolean {
  try {
    return new Regex(pattern).test(text);
  } catch {
    throw new CrictlError(`error parsing regexp: ${pattern}`);
  }
}

function isChosen(
  flags: SharedFlags,
  { id, name, pod, labels }: { id: string; name: string; pod: Pod; labels: Record<string, string | undefined> },
): boolean {
  const hasLabel = ([key, value]: ReturnType<typeof splitSetting>): boolean => {
    if (value === undefined) throw new CrictlError(`incorrectly specified label: ${key}`);
    return labels[key] === value;
  };
  return (
    id.startsWith(flags.id) &&
    matches(flags.name, name) &&
    matches(flags.namespace, pod.metadata.namespace) &&
    flags.label.map(splitSetting).every(hasLabel)
  );
}

const mostOf = ({ latest, last }: SharedFlags): number | undefined => (latest ? 1 : Math.max(last, 0) || undefined);

export const ps = define({
  name: 'ps',
  summary: 'List containers',
  flags: {
    ...SHARED_FLAGS,
    all: flag.bool('Also those that have exited.', { short: 'a' }),
    image: flag.string('Only those of this image.'),
    pod: flag.string('Only those of the Pod with this id.', { short: 'p' }),
    resolveImagePath: flag.bool("Show each image's name, in place of its id.", { short: 'r' }),
  },
  run(session, { args, flags }): void {
    if (args.length > 0) throw new CrictlError('ps takes no arguments; choose containers with --name or --id');
    const asked = flags.state.toLowerCase();
    if (!['', 'created', 'running', 'exited', 'unknown'].includes(asked))
      throw new CrictlError('--state should be one of created, running, exited or unknown');
    const state = mostOf(flags) ? '' : asked || (flags.all ? '' : 'running');
    const chosen = session
      .containers()
      .filter((each) => stateOf(each).toLowerCase().startsWith(state) && sandboxIdOf(each.pod).startsWith(flags.pod))
      .filter(({ image }) => !flags.image || fullName(image) === fullName(flags.image))
      .filter((each) => isChosen(flags, { ...each, id: idOf(each), labels: containerLabels(each) }))
      .slice(0, mostOf(flags));
    const rows = chosen.map((each) => [
      shownId(idOf(each), flags),
      flags.resolveImagePath ? fullName(each.image) : shownId(imageIdOf(each.image), flags),
      ago(session.io.now() - each.startedAt),
      stateOf(each),
      each.name,
      each.attempt,
      shownId(sandboxIdOf(each.pod), flags),
      each.pod.metadata.name,
      each.pod.metadata.namespace ?? '',
    ]);
    const heading = ['CONTAINER', 'IMAGE', 'CREATED', 'STATE', 'NAME', 'ATTEMPT', 'POD ID', 'POD', 'NAMESPACE'];
    const object = { containers: chosen.map(containerSummary) };
    session.printList(flags, { object, ids: chosen.map(idOf), table: [heading, ...rows] });
  },
});

export const pods = define({
  name: 'pods',
  summary: 'List Pods',
  flags: SHARED_FLAGS,
  run(session, { args, flags }): void {
    if (args.length > 0) throw new CrictlError('pods takes no arguments; choose Pods with --name or --id');
    const state = flags.state.toLowerCase();
    if (!['', 'ready', 'notready'].includes(state)) throw new CrictlError('--state should be ready or notready');
    const chosen = session
      .sandboxes()
      .filter((each) => sandboxStateOf(each).toLowerCase().startsWith(state))
      .filter((each) => isChosen(flags, { ...each, name: each.pod.metadata.name, labels: sandboxLabels(each) }))
      .slice(0, mostOf(flags));
    const rows = chosen.map((each) => [
      shownId(each.id, flags),
      ago(session.io.now() - each.createdAt),
      sandboxStateOf(each),
      each.pod.metadata.name,
      each.pod.metadata.namespace ?? '',
      0,
      '(default)',
    ]);
    const heading = ['POD ID', 'CREATED', 'STATE', 'NAME', 'NAMESPACE', 'ATTEMPT', 'RUNTIME'];
    const object = { items: chosen.map(sandboxSummary) };
    session.printList(flags, { object, ids: chosen.map(({ id }) => id), table: [heading, ...rows] });
  },
});
