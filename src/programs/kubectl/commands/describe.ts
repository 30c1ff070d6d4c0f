import { ApiError, isApiError } from '../../../kube/api/errors.ts';
import { flag } from '../../command-line/flags.ts';
import { completeResources } from '../completion.ts';
import { describeObject } from '../describers/index.ts';
import { KubectlError } from '../errors.ts';
import { ALL_NAMESPACES_FLAGS, CHUNK_FLAGS, FILE_FLAGS, SELECTOR_FLAGS } from '../flags.ts';
import { nothingFound } from '../output.ts';
import type { Resource } from '../resources/resource.ts';
import { failures, findResources, listResources, visitEach } from '../resources/select.ts';
import { namesFiles } from '../resources/sources.ts';
import { typeNamed } from '../resources/type-names.ts';
import { since } from '../revised.ts';
import { defineCommand, type Session } from '../session.ts';

/** `describe TYPE NAME` takes a name that nothing has for the start of one. */
function orByPrefix(session: Session, args: readonly string[], entries: (Resource | Error)[]): (Resource | Error)[] {
  const [type = '', prefix, ...more] = args;
  const [failure, another] = failures(entries);
  // kubectl takes any two words for a type and a prefix, so one missing TYPE/NAME hides the other.
  if (type.includes('/') && more.length === 0 && !another && isApiError(failure, 'NotFound')) return [failure];
  if (!prefix || more.length > 0 || /[,/]/.test(type) || !isApiError(entries[0], 'NotFound')) return entries;
  const matches = listResources(session, typeNamed(session.types, type), {}).filter(({ name }) =>
    name.startsWith(prefix),
  );
  return matches.length > 0 ? matches : entries;
}

export const describe = defineCommand({
  name: 'describe',
  summary: 'Show objects in detail, with their recent events',
  usage: '(TYPE [NAME_PREFIX | -l SELECTOR] | TYPE/NAME | -f FILENAME)',
  examples: [
    ['Find out why a Pod is Pending: read the events at the end', 'kubectl describe pod web'],
    ["See a node's taints", 'kubectl describe node worker-1 | grep -A3 Taints'],
    ['Describe every Pod whose name starts with web-', 'kubectl describe pods web-'],
  ],
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAGS,
    ...ALL_NAMESPACES_FLAGS,
    ...CHUNK_FLAGS,
    showEvents: since(
      'describeEventsOnlyForOne',
      flag.bool('List the events. Unless it is given, only one object that is named in full has them.', {
        default: true,
      }),
      { description: 'List the events of each object.' },
    ),
  },
  complete: completeResources(),
  async run(session, { args, flags, given }): Promise<void> {
    const { io, release } = session;
    if (args.length === 0 && !namesFiles(flags)) {
      throw new KubectlError(
        'You must specify the type of resource to describe. Use "kubectl api-resources" for a complete list of supported resources.',
      );
    }
    const named = await findResources(session, { ...flags, args, listsTypes: true });
    const entries = orByPrefix(session, args, named);
    const isOne = named.length === 1 && failures(named).length === 0;
    const showEvents = given('showEvents') ? flags.showEvents : isOne || !release.has('describeEventsOnlyForOne');
    if (entries.length === 0) io.err(nothingFound(session, !flags.allNamespaces));
    let separator = '';
    // Files are read before the first object is asked for.
    const unread = failures(entries).filter((error) => !(error instanceof ApiError));
    await visitEach([...new Set([...unread, ...entries])], ({ type, object }) => {
      io.out(
        separator + describeObject(type.key, object, { client: session.client, now: io.now(), showEvents, release }),
      );
      separator = '\n\n';
    });
  },
});
