import { goQuote, goSyntax, toGoJson } from '../../../base/go-format.ts';
import { findResults, renderJsonPath } from '../../../base/jsonpath/evaluate.ts';
import { parseJsonPath } from '../../../base/jsonpath/parse.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { withPathErrors } from './print-error.ts';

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
        `\tobject given to jsonpath engine was:\n\t\t${goSyntax(object)}\n\n`,
    );
}

export function goTemplatePrinter(_template: string, _strict: boolean): (object: object) => string {
  throw new NotSimulated('-o go-template', 'use -o jsonpath');
}
