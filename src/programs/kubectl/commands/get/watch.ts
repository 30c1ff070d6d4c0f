import { SECOND } from '../../../../base/clock.ts';
import { toGoJson } from '../../../../base/go-format.ts';
import { matchesRequirements, parseSelector } from '../../../../base/labels.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import type { ResourceType } from '../../../../kube/api/resource-types.ts';
import type { Change } from '../../../../kube/api/view.ts';
import { KubectlError, throwAll } from '../../errors.ts';
import { printerFor } from '../../output.ts';
import { Patience } from '../../patience.ts';
import { failures, listResources, type Query, runQuery, type Selection, successes } from '../../resources/select.ts';
import type { Session } from '../../session.ts';
import type { GetFlags } from './flags.ts';
import { tablePrinterFor, wantsTable } from './tables.ts';

type Show = (objects: readonly KubeObject[], event: Change['type']) => string;

function createShow(session: Session, type: ResourceType, flags: GetFlags): Show {
  const eventType = (event: string): string | undefined => (flags.outputWatchEvents ? event.toUpperCase() : undefined);
  if (wantsTable(flags)) {
    const table = tablePrinterFor(session, type, flags, false);
    return (objects, event) => table(objects, session.context.clock.now(), eventType(event));
  }
  const print = printerFor(session, flags, { forGet: true, noHeaders: flags.noHeaders });
  return (objects, event) =>
    objects
      .map((object) => {
        if (!flags.outputWatchEvents || flags.output === 'name') return print(object);
        return flags.output === 'json'
          ? `{"type":"${eventType(event)}","object":${toGoJson(object)}}\n`
          : print({ type: eventType(event), object });
      })
      .join('');
}

/** Prints what there is, and then each change, until the watcher leaves. */
export async function watch(session: Session, query: Query, selection: Selection, flags: GetFlags): Promise<void> {
  const entries = runQuery(session, query, selection);
  throwAll(failures(entries));
  const initial = successes(entries);
  const [type, ...others] = query.by === 'selector' ? query.types : initial.map((each) => each.type);
  if (!type || others.some((other) => other !== type))
    throw new KubectlError('you may only specify a single resource type');
  const only = query.by === 'selector' ? undefined : initial[0];
  const namespace = only?.namespace ?? (type.namespaced && !flags.allNamespaces ? session.namespace : undefined);
  const labels = parseSelector(flags.selector);
  const show = createShow(session, type, flags);
  const objects = initial.map(({ object }) => object);
  if (!flags.watchOnly) session.io.out(show(objects, 'added'));
  if (others.length > 0) throw new KubectlError('you may only watch a single resource or type of resource at a time');

  const concerns = ({ metadata }: KubeObject): boolean =>
    (!namespace || metadata.namespace === namespace) &&
    (!only || metadata.name === only.name) &&
    matchesRequirements(labels, metadata.labels);
  // Each row is drawn when its change happens, so that its age is that of the moment.
  const rows: { uid: string; text: string }[] = [];
  const stop = session.context.view.watch(({ resource, type: event, object }) => {
    if (resource === type.key && concerns(object)) rows.push({ uid: object.metadata.uid, text: show([object], event) });
  });
  try {
    const selected = new Set(objects.map(({ metadata }) => metadata.uid));
    const patience = new Patience(session.io, session.requestTimeout);
    let watching = true;
    while (watching) {
      watching = await (session.requestTimeout > 0 ? patience.pause(SECOND) : session.io.follow(SECOND));
      if (rows.length === 0) continue;
      // Only the server knows what a field selector means.
      if (flags.fieldSelector)
        for (const { object } of listResources(session, type, selection)) selected.add(object.metadata.uid);
      for (const { uid, text } of rows.splice(0)) if (!flags.fieldSelector || selected.has(uid)) session.io.out(text);
    }
  } finally {
    stop();
  }
}
