import { goValue } from '../../../base/go-format.ts';
import { findResults } from '../../../base/jsonpath/evaluate.ts';
import { type JsonPath, parseJsonPath, relaxJsonPath } from '../../../base/jsonpath/parse.ts';
import { formatTable, KUBECTL_TAB_STOPS } from '../../../base/table.ts';
import { cut } from '../../../base/text.ts';
import { linesOf } from '../../../shell/bytes.ts';
import { itemsOf } from './lists.ts';
import { PartialPrint, PrintError, withPathErrors } from './print-error.ts';

interface CustomColumn {
  header: string;
  path: JsonPath;
}

function customColumn(header: string, path: string): CustomColumn {
  return { header, path: withPathErrors(() => parseJsonPath(relaxJsonPath(path))) };
}

export function columnsFromSpec(spec: string): CustomColumn[] {
  return spec.split(',').map((part) => {
    const [header, path] = cut(part, ':');
    if (path === undefined)
      throw new PrintError(`unexpected custom-columns spec: ${part}, expected <header>:<json-path-expr>`);
    return customColumn(header, path);
  });
}

export function columnsFromFile(text: string): CustomColumn[] {
  const [headers, paths] = linesOf(text).map((line) => line.match(/\S+/g) ?? []);
  if (!headers || !paths) {
    throw new PrintError(
      `invalid template, missing ${headers ? 'spec' : 'header'} line. Expected format is one line of space separated headers, one line of space separated column specs.`,
    );
  }
  if (headers.length !== paths.length) {
    throw new PrintError(
      `number of headers (${headers.length}) and field specifications (${paths.length}) don't match`,
    );
  }
  return headers.map((header, index) => customColumn(header, paths[index] ?? ''));
}

function cellOf({ path }: CustomColumn, object: object): string {
  const values = withPathErrors(() => findResults(path, object)).flat();
  return values.length > 0 ? values.map(goValue).join(',') : '<none>';
}

export function customColumnsPrinter(columns: CustomColumn[], noHeaders: boolean): (object: object) => string {
  const stops = { ...KUBECTL_TAB_STOPS, rememberedWidths: [] };
  let needsHeader = !noHeaders;
  return (object) => {
    const rows = needsHeader ? [columns.map(({ header }) => header)] : [];
    needsHeader = false;
    try {
      for (const item of itemsOf(object)) rows.push(columns.map((column) => cellOf(column, item)));
    } catch (error) {
      throw error instanceof PrintError ? new PartialPrint(error.message, formatTable(rows, stops)) : error;
    }
    return formatTable(rows, stops);
  };
}
