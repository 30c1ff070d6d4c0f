import type { KubeObject } from '../../../../kube/api/objects.ts';
import type { ResourceType } from '../../../../kube/api/resource-types.ts';
import { attempt } from '../../errors.ts';
import { sortObjects, UnsortableError } from '../../printers/sort.ts';
import { createTablePrinter, type TablePrinter } from '../../printers/table-printer.ts';
import type { Resource } from '../../resources/resource.ts';
import type { Session } from '../../session.ts';
import type { GetFlags } from './flags.ts';

export function wantsTable({ output, template }: GetFlags): boolean {
  return output === 'wide' || (output === '' && template === '');
}

export function tablePrinterFor(
  session: Session,
  type: ResourceType,
  flags: GetFlags,
  withKind: boolean,
): TablePrinter {
  return createTablePrinter({
    ...flags,
    release: session.serverRelease,
    plain: !flags.serverPrint,
    wide: flags.output === 'wide',
    withKind: withKind || flags.showKind,
    withNamespace: flags.allNamespaces && type.namespaced,
    // A real server draws the table, so reading the definition needs no permission.
    definition: session.context.view.get('customresourcedefinitions.apiextensions.k8s.io', { name: type.key }),
  });
}

function runsOfOneType(resources: readonly Resource[]): { type: ResourceType; members: Resource[] }[] {
  const runs: { type: ResourceType; members: Resource[] }[] = [];
  for (const resource of resources) {
    const last = runs.at(-1);
    if (last?.type.key === resource.type.key) last.members.push(resource);
    else runs.push({ type: resource.type, members: [resource] });
  }
  return runs;
}

/** kubectl drops a table in which no row has the field, and so seems to have found nothing. */
function sortedRows(objects: KubeObject[], sortBy: string): KubeObject[] {
  if (!sortBy || objects.length < 2) return objects;
  const sorted = attempt(() => sortObjects(objects, sortBy));
  if (!(sorted instanceof Error)) return sorted;
  if (sorted instanceof UnsortableError) throw sorted;
  return [];
}

/** One table for each run of objects of the same type. */
export function formatTables(
  session: Session,
  resources: readonly Resource[],
  flags: GetFlags,
  withKind: boolean,
): string {
  const tables = runsOfOneType(resources).map(({ type, members }) => {
    const objects = members.map(({ object }) => object);
    const print = tablePrinterFor(session, type, flags, withKind);
    return print(sortedRows(objects, flags.sortBy), session.io.now());
  });
  return tables.filter(Boolean).join(flags.noHeaders ? '' : '\n');
}
