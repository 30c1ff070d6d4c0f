// The printers behind `-o`, for all but tables.

import { goQuote, sortedEntries, toGoJson } from '../../../base/go-format.ts';
import { isObject } from '../../../base/json.ts';
import { cut } from '../../../base/text.ts';
import { toKyaml } from '../../../base/yaml/kyaml.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import { parseApiVersion } from '../../../kube/api/resource-types.ts';
import { shapeOfKind } from '../../../kube/api/schema/shapes.ts';
import { inStructOrder } from '../../../kube/api/schema/typed.ts';
import { FileError } from '../../../shell/files.ts';
import { columnsFromFile, columnsFromSpec, customColumnsPrinter } from './custom-columns.ts';
import { isList, itemsOf } from './lists.ts';
import { PrintError } from './print-error.ts';
import { goTemplatePrinter, jsonPathPrinter } from './templates.ts';

/** Gives the text for an object or a List. It remembers what it has printed, to separate documents. */
export type Printer = (object: object) => string;

export interface PrintOptions {
  /** The value of `-o`. Empty prints the name and the operation. */
  output: string;
  /** The value of `--template`. */
  template?: string | undefined;
  allowMissingKeys?: boolean | undefined;
  showManagedFields?: boolean | undefined;
  noHeaders?: boolean | undefined;
  /** Such as `created (dry run)`. */
  operation?: string | undefined;
  /** Whether kubectl would hold the object as a Go struct, as its generators do. */
  typed?: boolean | undefined;
  /** `get` has more formats than the commands that write. */
  forGet?: boolean | undefined;
  /** Whether this kubectl has `-o kyaml`. */
  hasKyaml: boolean;
  readFile(path: string): string;
}

const GO_TEMPLATE_FORMATS = ['go-template', 'go-template-file', 'template', 'templatefile'];
const JSONPATH_FORMATS = ['jsonpath', 'jsonpath-as-json', 'jsonpath-file'];
const COLUMN_FORMATS = ['custom-columns', 'custom-columns-file'];

/** The values that `-o` takes. */
export function outputFormats(forGet: boolean, hasKyaml = true): string[] {
  const common = ['json', ...(hasKyaml ? ['kyaml'] : []), 'name', 'yaml', ...GO_TEMPLATE_FORMATS, ...JSONPATH_FORMATS];
  return (forGet ? [...common, ...COLUMN_FORMATS, 'wide'] : common).sort();
}

/** Such as `deployment.apps`. */
export function qualifiedKind({ apiVersion, kind }: { apiVersion?: unknown; kind?: unknown }): string {
  const { group } = parseApiVersion(String(apiVersion ?? ''));
  return String(kind).toLowerCase() + (group && `.${group}`);
}

/** Such as `deployment.apps/web`. */
export function qualifiedName(object: object): string {
  const metadata = isObject(object) && isObject(object.metadata) ? object.metadata : {};
  return `${qualifiedKind(object)}/${metadata.name || '<unknown>'}`;
}

function withoutManagedFields(object: object): object {
  if (isList(object)) return { ...object, items: object.items.map(withoutManagedFields) };
  if (!isObject(object) || !isObject(object.metadata)) return object;
  const { managedFields: _, ...metadata } = object.metadata;
  return { ...object, metadata };
}

function namePrinter(operation: string | undefined): Printer {
  return (object) =>
    itemsOf(object)
      .map((item) => `${qualifiedName(item)}${operation ? ` ${operation}` : ''}\n`)
      .join('');
}

/** The JSON of a Go struct keeps the order in which its fields are declared. A list, such as a PodList, has no shape. */
function inGoOrder(object: object): unknown {
  if (!isObject(object)) return object;
  const { apiVersion, kind, metadata, items } = object;
  const shape = shapeOfKind({ apiVersion: String(apiVersion), kind: String(kind).replace(/List$/, '') });
  if (!shape || items === undefined) return inStructOrder(object, shape);
  return {
    kind,
    apiVersion,
    metadata,
    items: inStructOrder(items, { type: 'list', goType: `[]${shape.goType}`, of: shape }),
  };
}

function documentPrinter(format: 'json' | 'yaml' | 'kyaml', { showManagedFields, typed }: PrintOptions): Printer {
  let printed = 0;
  return (object) => {
    const shown = showManagedFields ? object : withoutManagedFields(object);
    if (format === 'yaml') return (printed++ > 0 ? '---\n' : '') + toYaml(shown);
    if (format === 'kyaml') return typed ? toKyaml(inGoOrder(shown), Object.entries) : toKyaml(shown, sortedEntries);
    return `${typed ? toGoJson(inGoOrder(shown), 4, Object.entries) : toGoJson(shown, 4)}\n`;
  };
}

function readTemplate(path: string, { readFile }: PrintOptions, noun = '--template'): string {
  try {
    return readFile(path);
  } catch (error) {
    throw error instanceof FileError ? new PrintError(`error reading ${noun} ${path}, ${error.message}`) : error;
  }
}

function templatePrinter(format: string, argument: string, options: PrintOptions): Printer {
  if (!argument) throw new PrintError('template format specified but no template given');
  const template = format.endsWith('file') ? readTemplate(argument, options) : argument;
  const strict = options.allowMissingKeys === false;
  if (GO_TEMPLATE_FORMATS.includes(format)) return goTemplatePrinter(template, strict);
  return jsonPathPrinter(template, strict, format === 'jsonpath-as-json');
}

function columnsPrinter(format: string, argument: string, options: PrintOptions): Printer {
  if (!argument) throw new PrintError('custom-columns format specified but no custom columns given');
  const columns = format.endsWith('file')
    ? columnsFromFile(readTemplate(argument, options, 'template'))
    : columnsFromSpec(argument);
  return customColumnsPrinter(columns, options.noHeaders ?? false);
}

export function createPrinter(options: PrintOptions): Printer {
  const { template, forGet = false } = options;
  const output = options.output || (template ? 'go-template' : '');
  const simple = output.toLowerCase();
  if (simple === '') return namePrinter(options.operation);
  if (simple === 'name') return namePrinter(undefined);
  if (simple === 'json' || simple === 'yaml' || (simple === 'kyaml' && options.hasKyaml))
    return documentPrinter(simple, options);
  const [format, inline] = cut(output, '=');
  const argument = inline || (template ?? '');
  if ([...GO_TEMPLATE_FORMATS, ...JSONPATH_FORMATS].includes(format)) return templatePrinter(format, argument, options);
  if (forGet && COLUMN_FORMATS.includes(format)) return columnsPrinter(format, argument, options);
  throw new PrintError(unknownFormatMessage(output, outputFormats(forGet, options.hasKyaml)));
}

export function unknownFormatMessage(format: string, allowed: readonly string[]): string {
  return `unable to match a printer suitable for the output format ${goQuote(format)}, allowed formats are: ${allowed.join(',')}`;
}
