import { getKey } from '../../../base/json.ts';
import { formatTable, KUBECTL_TAB_STOPS } from '../../../base/table.ts';
import type { CustomResourceDefinition } from '../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import type { Release } from '../../../releases/index.ts';
import { AGE, type Column, column, labelsText, NAME } from './columns/column.ts';
import { columnsFor } from './columns/index.ts';
import { qualifiedKind } from './printer.ts';

export interface TableOptions {
  /** That of the API server, which draws the tables. */
  release: Release;
  /** Only name and age, whatever the kind. */
  plain?: boolean | undefined;
  wide?: boolean | undefined;
  noHeaders?: boolean | undefined;
  showLabels?: boolean | undefined;
  labelColumns?: readonly string[] | undefined;
  /** Puts the kind before each name. */
  withKind?: boolean | undefined;
  withNamespace?: boolean | undefined;
  /** For a custom resource, the definition that holds its printer columns. */
  definition?: CustomResourceDefinition | undefined;
}

/** `eventType` fills the EVENT column of `--output-watch-events`. */
export type TablePrinter = (objects: readonly KubeObject[], now: number, eventType?: string) => string;

function labelColumn(key: string): Column {
  const header = key.slice(key.lastIndexOf('/') + 1).toUpperCase();
  return column(header, ({ metadata }) => getKey(metadata.labels, key));
}

function withKindPrefix(name: Column): Column {
  return column(name.header, (object, now) => `${qualifiedKind(object)}/${name.cell(object, now)}`);
}

function shownColumns(rows: readonly [KubeObject, ...KubeObject[]], options: TableOptions): Column[] {
  const columns = (options.plain ? [NAME, AGE] : columnsFor(rows, options.release, options.definition))
    .filter(({ wideOnly }) => options.wide || !wideOnly)
    .map((each) => (options.withKind && each.header === 'NAME' ? withKindPrefix(each) : each));
  if (options.withNamespace) columns.unshift(column('NAMESPACE', ({ metadata }) => metadata.namespace));
  columns.push(...(options.labelColumns ?? []).map(labelColumn));
  if (options.showLabels) columns.push(column('LABELS', ({ metadata }) => labelsText(metadata.labels)));
  return columns;
}

/** Shows the characters that would act on the terminal. */
export function escapeForTerminal(text: string): string {
  return text.replaceAll('\x1b', '^[').replaceAll('\r', '\\r');
}

function cellText(value: unknown): string {
  return escapeForTerminal(String(value ?? '').replace(/[\f\n\r].*/s, '...'));
}

/** A table of one kind. The header comes with the first rows, and later rows keep the widths of earlier ones. */
export function createTablePrinter(options: TableOptions): TablePrinter {
  const stops = { ...KUBECTL_TAB_STOPS, rememberedWidths: [] };
  let needsHeader = !options.noHeaders;
  return (objects, now, eventType) => {
    const [sample, ...others] = objects;
    if (!sample) return '';
    const columns = shownColumns([sample, ...others], options);
    // The widest type is MODIFIED, and the first rows leave room for it.
    if (eventType) columns.unshift(column('EVENT', () => eventType.padEnd('MODIFIED'.length)));
    const rows = objects.map((object) => columns.map(({ cell }) => cellText(cell(object, now))));
    if (needsHeader) rows.unshift(columns.map(({ header }) => header));
    needsHeader = false;
    return formatTable(rows, stops);
  };
}
