import { fromBase64 } from '../../../base/base64.ts';
import { goQuote, goSyntax, goValue, toGoJson } from '../../../base/go-format.ts';
import { TemplateError } from '../../../base/go-template/error.ts';
import { type FunctionTable, fixed, variadic } from '../../../base/go-template/function.ts';
import { Templates } from '../../../base/go-template/templates.ts';
import { getKey, isObject } from '../../../base/json.ts';
import { findResults, renderJsonPath } from '../../../base/jsonpath/evaluate.ts';
import { parseJsonPath } from '../../../base/jsonpath/parse.ts';
import { messageOf } from '../../../base/text.ts';
import { readScalar } from '../../../kube/api/schema/scalars.ts';
import { PartialPrint, PrintError, withPathErrors } from './print-error.ts';

function debuggingHelp(message: string, template: string): string {
  return `Error executing template: ${message}. Printing more information for debugging the template:\n\ttemplate was:\n\t\t${template}\n`;
}

export function jsonPathPrinter(template: string, strict: boolean, asJson: boolean): (object: object) => string {
  const path = withPathErrors(
    () => parseJsonPath(template),
    (message) => `error parsing jsonpath ${template}, ${message}`,
  );
  const render = (object: object): string => {
    if (!asJson) return renderJsonPath(path, object, { strict });
    return findResults(path, object, { strict })
      .map((values) => `${toGoJson(values, 4)}\n`)
      .join('');
  };
  return (object) =>
    withPathErrors(
      () => render(object),
      (message) =>
        `error executing jsonpath ${goQuote(template)}: ${debuggingHelp(message, template)}` +
        `\tobject given to jsonpath engine was:\n\t\t${goSyntax(object)}\n\n\n`,
    );
}

const TEMPLATE_NAME = 'output';

function exists(value: unknown, ...keys: unknown[]): boolean {
  const step = (holder: unknown, key: unknown): unknown => {
    if (Array.isArray(holder)) return typeof key === 'number' ? holder[key] : undefined;
    return isObject(holder) && typeof key === 'string' ? getKey(holder, key) : undefined;
  };
  return (keys.reduce(step, value) ?? undefined) !== undefined;
}

function base64Decode(text: string): string {
  try {
    return fromBase64(String(readScalar('bytes', text)));
  } catch (error) {
    throw new Error(`base64 decode failed: ${messageOf(error)}`);
  }
}

const FUNCTIONS: FunctionTable = {
  exists: variadic(['any'], 'any', exists),
  base64decode: fixed(['string'], base64Decode),
};

export function goTemplatePrinter(template: string, strict: boolean): (object: object) => string {
  const templates = new Templates({ functions: FUNCTIONS, missingKey: strict ? 'error' : 'invalid' });
  try {
    templates.parse(TEMPLATE_NAME, template);
  } catch (error) {
    throw error instanceof TemplateError
      ? new PrintError(`error parsing template ${template}, ${error.message}`)
      : error;
  }
  return (object) => {
    const printed: string[] = [];
    try {
      return templates.render(TEMPLATE_NAME, object, (text) => printed.push(text));
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      const data = `\traw data was:\n\t\t${toGoJson(object)}\n\tobject given to template engine was:\n\t\t${goValue(object)}\n\n`;
      const output = printed.join('') + debuggingHelp(error.message, template) + data;
      throw new PartialPrint(`error executing template ${goQuote(template)}: ${error.message}`, output);
    }
  };
}
