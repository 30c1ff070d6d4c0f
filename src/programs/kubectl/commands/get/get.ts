import { isApiError } from '../../../../kube/api/errors.ts';
import { readKubeletPath, readPath } from '../../../../kube/control-plane/api-paths.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError, throwAll } from '../../errors.ts';
import { nothingFound, printerFor } from '../../output.ts';
import { asList } from '../../printers/lists.ts';
import type { Printer } from '../../printers/printer.ts';
import { sortObjects } from '../../printers/sort.ts';
import type { Resource } from '../../resources/resource.ts';
import { failures, type Query, queryOf, runQuery, successes } from '../../resources/select.ts';
import { namesFiles } from '../../resources/sources.ts';
import { defineCommand, type Session } from '../../session.ts';
import { GET_FLAGS, type GetFlags } from './flags.ts';
import { formatTables, wantsTable } from './tables.ts';
import { watch } from './watch.ts';

function validate(session: Session, args: readonly string[], flags: GetFlags): void {
  const watching = flags.watch || flags.watchOnly;
  if (flags.raw) {
    if (args.length > 0) throw new KubectlError('arguments may not be passed when --raw is specified');
    if (watching || flags.selector) {
      throw new KubectlError(
        '--raw may not be specified with other flags that filter the server request or alter the output',
      );
    }
    if (flags.output) throw session.usageError('--raw and --output are mutually exclusive');
  } else if (args.length === 0 && !namesFiles(flags)) {
    session.io.err(
      'You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.\n\n',
    );
    throw session.usageError(
      'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).',
    );
  }
  if (flags.showLabels && flags.output && flags.output !== 'wide') {
    throw new KubectlError(`--show-labels option cannot be used with ${flags.output} printer`);
  }
  if (
    flags.labelColumns.length > 0 &&
    flags.output.startsWith('custom-columns') &&
    session.release.has('labelColumnsNeedTable')
  ) {
    throw new KubectlError(`--label-columns option cannot be used with ${flags.output} printer`);
  }
  if (flags.outputWatchEvents && !watching) {
    throw session.usageError('--output-watch-events option can only be used with --watch or --watch-only');
  }
  if (watching && flags.sortBy) {
    session.io.err('Warning: --watch or --watch-only requested, --sort-by will be ignored for watch events.\n');
  }
}

function namesOneObject(query: Query): boolean {
  return query.by !== 'selector' && (query.by === 'name' ? query.addresses : query.entries).length === 1;
}

/** Not a folder or standard input. */
function namesOneFile({ sources }: Session, { filename }: GetFlags): boolean {
  return filename.length === 1 && sources.some(({ name }) => name === filename[0]);
}

function formatObjects(print: Printer, query: Query, resources: readonly Resource[], flags: GetFlags): string {
  const objects = resources.map(({ object }) => object);
  if (namesOneObject(query)) return objects.map(print).join('');
  if (objects.length === 0 && flags.ignoreNotFound) return '';
  return print(asList(flags.sortBy ? sortObjects(objects, flags.sortBy) : objects));
}

export const get = defineCommand({
  name: 'get',
  summary: 'List objects, or print them in full',
  usage: '(TYPE[,TYPE...] [NAME... | -l SELECTOR] | TYPE/NAME... | -f FILENAME)',
  examples: [
    ['See which node each Pod is on', 'kubectl get pods -o wide'],
    ['Save a Deployment as a manifest', 'kubectl get deploy web -o yaml > web.yaml'],
    ['List two kinds in every namespace, by label', 'kubectl get deploy,svc -A -l app=web'],
    ['Print one field', "kubectl get pod web -o jsonpath='{.status.podIP}'"],
    ['Choose the columns', 'kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key'],
    ['List the oldest first', 'kubectl get pods --sort-by=.metadata.creationTimestamp'],
  ],
  flags: GET_FLAGS,
  complete: completeResources(),
  async run(session, { args, flags }): Promise<void> {
    const { io } = session;
    validate(session, args, flags);
    if (flags.raw) {
      const { client, context } = session;
      const fromKubelet = readKubeletPath(client, context.agent, flags.raw);
      return io.out(fromKubelet ?? readPath(client, context.controlPlane.apiServers.version, flags.raw));
    }
    const selection = { ...flags, args, listsTypes: true };
    const query = await queryOf(session, selection);
    if (flags.watch || flags.watchOnly) return watch(session, query, selection, flags);

    const entries = runQuery(session, query, selection);
    const resources = successes(entries);
    const errors = failures(entries).filter((error) => !(flags.ignoreNotFound && isApiError(error, 'NotFound')));
    // The format is looked at only now, so a missing object is reported before a faulty format.
    if (namesOneObject(query) || (!wantsTable(flags) && namesOneFile(session, flags))) throwAll(errors);
    const print = wantsTable(flags)
      ? undefined
      : printerFor(session, flags, { forGet: true, noHeaders: flags.noHeaders });
    const types = query.by === 'selector' ? query.types : resources.map(({ type }) => type);
    const text = print
      ? formatObjects(print, query, resources, flags)
      : formatTables(session, resources, flags, new Set(types).size > 1);
    io.out(text);
    if (!print && text === '' && errors.length === 0 && !flags.ignoreNotFound) {
      io.err(nothingFound(session, !flags.allNamespaces && types.every(({ namespaced }) => namespaced)));
    }
    throwAll(errors);
  },
});
